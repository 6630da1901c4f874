// Whether an English request can end as it does. Word classes stand in for a parser: they know the kinds of
// ending that leave a phrase or a clause open, and give the benefit of the doubt to all others.
import {
  ADVERBS,
  ARTICLES,
  AUXILIARIES,
  CLAUSE_OPENERS,
  COPULAS,
  canBeNoun,
  DETERMINERS,
  DITRANSITIVE,
  isModifier,
  MODALS,
  NEVER_LAST,
  OBJECTS,
  PARTICLES,
  PHRASAL_VERB,
  PREPOSITIONS,
  QUESTION_WORDS,
  SUBJECTS,
  TRANSITIVE,
} from "./word-classes";

/** The published generator keeps this many words of a request, and adds a full stop. */
const GENERATOR_LIMIT = 28;

/** The last sentence of a request. */
interface Ending {
  /** Its words and commas as written, and in lower case. */
  written: string[];
  words: string[];
  last: string;
  previous: string;
  /** The words of its last clause, without the last. */
  clause: string[];
  /** The request is exactly as long as the published generator allows, so a doubtful ending counts as cut. */
  atLimit: boolean;
}

/** Whether a request stops before its last sentence is complete. */
export function stopsMidSentence(prompt: string): boolean {
  const text = prompt.trim().replaceAll("’", "'");
  if (leavesPunctuationOpen(text)) return true;
  const sentences = text.split(/(?<!\b(?:Mrs?|Ms|Dr|St|vs|e\.g|i\.e))[.?!]\s+|\n+/);
  const sentence = sentences.at(-1) ?? "";
  const written = sentence.match(/[\p{L}\p{N}#@][\p{L}\p{N}'-]*(?:[.:/_][\p{L}\p{N}]+)*|[,—–]/gu) ?? [];
  const words = written.map((word) => word.toLowerCase());
  const [previous = "", last = ""] = [words.at(-2), words.at(-1)];
  const stop = /(?<=[\p{L}\p{N}'])[.…?!]*$/u.exec(sentence)?.[0];
  if (stop === undefined) return false;

  // "Plan A", "the ward in IT" and "Jo and I" end on a name.
  const endsOnName = last === "i" ? previous === "and" : isName(written, written.length - 1);
  if (NEVER_LAST.has(last) && !endsOnName) return true;
  // Whoever typed a question mark had finished.
  if (/[?!]/.test(stop)) return false;

  const atLimit = text.split(/\s+/).length === GENERATOR_LIMIT;
  const before = words.slice(0, -1);
  const start = before.findLastIndex((word) => /^(?:[,—–]|and|so|plus|then|but)$/.test(word)) + 1;
  const ending = { written, words, last, previous, clause: before.slice(start), atLimit };
  if (lacksItsMark(text, ending, stop) || leavesClauseOpen(ending) || lacksObject(ending)) return true;
  return last.endsWith("'s") || (!endsOnName && (leavesNounOut(ending) || dangles(ending)));
}

function leavesPunctuationOpen(text: string): boolean {
  if (/(?:[,;:(]|\s[-–—]|[–—])\.?$/.test(text) && !/[:;]-?[()]$/.test(text)) return true;
  return /\([^)]*$/.test(text.replace(/[:;]-?\(/g, "")) || /“[^”]*$/.test(text.replace(/„[^“]*“/g, ""));
}

function isName(written: string[], index: number): boolean {
  return index > 0 && /^(?!I').*\p{Lu}/u.test(written[index] ?? "");
}

const QUESTION = /(?:^|[,—–] )(?:(?:please|also|and|so) )?(?:can|could|would|will) you\b/;

/** No full stop, or no question mark after a question, from a writer who marked the end of an earlier sentence. */
function lacksItsMark(text: string, { words, last, atLimit }: Ending, stop: string): boolean {
  if (/^(?:please|thanks|thx)$/.test(last) || words.join(" ") === "thank you") return false;
  const punctuates = atLimit || (!text.includes("\n") && /\p{Ll}{3}[.?!] \p{Lu}/u.test(text));
  return punctuates && (stop === "" || QUESTION.test(words.join(" ")));
}

/** "so the team", "if Sam", "so she can", "Please": a clause that has not come to its verb. */
function leavesClauseOpen({ written, words, last }: Ending): boolean {
  if (words.length === 1) return /^(?:just|also|then|can|could|would|you|it|this|that)$/.test(last);
  // "I've been", "can you", and "you can" unless it follows "if" or "as".
  if (/^(?:been|being)$/.test(last) || (last === "you" && MODALS.has(words.at(-2) ?? ""))) return true;
  if (MODALS.has(last) && !isName(written, words.length - 1))
    return !words
      .slice(-5)
      .some((word) => /^(?:if|as|when|whenever|what|whatever|where|best|all)$/.test(word));
  const opener = words.findLastIndex((word) => CLAUSE_OPENERS.has(word));
  if (opener < 0) return false;
  const from = opener + (words[opener + 1] === "that" ? 2 : 1);
  const [first = "", ...rest] = words.slice(from);
  const isSubject = isName(written, from) || /^(?:you|she|he|we|they|it|everyone|nobody)$/.test(first);
  if (!isSubject && !ARTICLES.has(first)) return false;
  const afterSubject = isSubject ? rest : rest.slice(1);
  return afterSubject.length === 0;
}

/** "and draft", "to find", "then give Nora": a verb without what it needs. */
function lacksObject({ written, words, last, previous, clause, atLimit }: Ending): boolean {
  const isVerbAt = (index: number): boolean => {
    const lead = words[index - 1];
    return (
      lead === undefined || MODALS.has(lead) || /^(?:[,—–]|and|then|please|you|to|just|also)$/.test(lead)
    );
  };
  if (DITRANSITIVE.has(previous) && isVerbAt(words.length - 2))
    return isName(written, words.length - 1) || /^(?:him|her|me|us)$/.test(last);
  if (
    /^(?:check out|look up|pull (?:up|out|together)|put together|go through|figure out|send out)$/.test(
      `${previous} ${last}`,
    )
  )
    return isVerbAt(words.length - 2) && clause.length <= 3;
  if (/^(?:asking|listing|containing|mentioning|summari[sz]ing|letting|telling|using|giving)$/.test(last))
    return !DETERMINERS.has(previous) && !isStranded(clause);
  if (!TRANSITIVE.has(last) || isName(written, words.length - 1) || !isVerbAt(words.length - 1)) return false;
  if (atLimit || clause.length === 0) return true;
  // The object can come first: "what I need to send", "a list to share", "the files that you need".
  return previous === "to"
    ? /^(?:wants?|needs?|like|sure|trying)$/.test(words.at(-3) ?? "") && clause.length <= 3
    : clause.length <= 2;
}

/** "an empty", "a short and friendly", "with only essential": modifiers that no noun follows. */
function leavesNounOut({ words, last, atLimit }: Ending): boolean {
  if (!isModifier(last)) return false;
  const lead = words.findLast(
    (word) => !isModifier(word) && !ADVERBS.has(word) && !/^(?:,|and|most|more|very)$/.test(word),
  );
  if (lead === undefined || COPULAS.has(lead)) return false;
  if (/^(?:a|an|any|every)$/.test(lead))
    return !/^(?:brief|key|few|little|second|manual|professional)$/.test(last);
  if (atLimit && !OBJECTS.has(lead)) return true;
  const opensPhrase = ARTICLES.has(lead) || /^(?:of|with|into|from|some|\p{L}+'s)$/u.test(lead);
  return opensPhrase && (!canBeNoun(last) || lead.endsWith("'s"));
}

const THAT_AS_OBJECT =
  /^(?:do|did|does|send|share|forward|mention|say|said|know|knows|handle|fix|confirm|check|include|like|about|with|for|of|to|on|in|after|before|than|at|just|all|her|him|them|me|us|need|needs|want|wants|see|get|use|post|add|note|is|not|exactly|only)$/;
const SO_AS_OBJECT = /^(?:do|does|did|doing|or|if|think|say|says|said|hope|even|not|her|him|them|me|us)$/;

/** A small word that leads on to more. */
function dangles({ written, last, previous, clause, atLimit }: Ending): boolean {
  if (PREPOSITIONS.has(last)) return (last === "to" && QUESTION_WORDS.has(previous)) || !isStranded(clause);
  if (/^(?:any|some|each)$/.test(last)) return /^(?:[,—–]|and|or|plus|with)$/.test(previous);
  if (PARTICLES.has(last)) {
    if ((last === "on" && previous === "so") || isStranded(clause)) return false;
    return !OBJECTS.has(previous) && !clause.slice(-3).some((word) => PHRASAL_VERB.test(word));
  }
  if (last === "that") return !THAT_AS_OBJECT.test(previous) && !isName(written, written.length - 2);
  if (last === "so") return !SO_AS_OBJECT.test(previous);
  if (/^(?:what|which|who|whatever)$/.test(last)) return true;
  if (/^(?:how|when|where|his|all)$/.test(last)) return PREPOSITIONS.has(previous) && previous !== "at";
  if (/^(?:just|currently|really)$/.test(last)) return true;
  if (ADVERBS.has(last))
    return /^(?:[,—–]|and|with|that|which|who|are|is|am|can)$/.test(previous) || SUBJECTS.has(previous);
  return AUXILIARIES.has(last) && (atLimit || /^(?:that|which)$/.test(previous));
}

/** A preposition can end "what I am looking at" or "the files I'm working on", whose object came before. */
function isStranded(clause: string[]): boolean {
  const isObject = (word: string): boolean => DETERMINERS.has(word) || OBJECTS.has(word);
  const question = clause.findLastIndex((word) =>
    /^(?:what|what's|which|who|whom|where|whatever|whoever)$/.test(word),
  );
  if (question >= 0 && clause.length - question <= 7) return true;
  if (clause.slice(-4).some((word) => /^(?:whether|if|because|how|when)$/.test(word))) return false;
  const subject = clause.findLastIndex((word) => SUBJECTS.has(word) || word === "you");
  const rest = clause.slice(subject + 1);
  if (subject > 0 && rest.length <= (clause[subject] === "to" ? 1 : 3) && !rest.some(isObject)) return true;
  // "the list Jo asked for"
  return clause.length > 3 && /^\p{L}{3,}(?:ed|ing)$/u.test(clause.at(-1) ?? "");
}
