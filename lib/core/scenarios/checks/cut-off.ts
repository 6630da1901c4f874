// Whether an English sentence can end as it does. Word classes stand in for a parser: they know the endings
// that no sentence has, and give the benefit of the doubt to all others.

const words = (list: string): Set<string> => new Set(list.split(" "));

const DETERMINERS = words("a an the my your our their its every any some each this these those his her");
const NEVER_LAST = words(
  "a an the my your our their its every and or but nor because if whether unless although than plus including regarding such very whose i i'm i've i'll i'd we we're we'll they they're she she's he he's you're what's that's it's",
);
const PREPOSITIONS = words("of to for with from at into onto about as via without until per between during");
/** Prepositions that also finish a phrasal verb: "fill her in", "pass it on". */
const PARTICLES = words("on in by");
const PHRASAL_VERBS =
  /^(?:fill|pass|turn|check|sign|log|loop|hand|stop|drop|com|swing|go|mov|later|get|let|pencil|fit|squeez|carr|hold|dial|chip|weigh|send|put|stand|bring|clock|tr|count|now|early|near|close|cop|cc|add|writ|clue)(?:e|es|s|y|ed|ing|ging|ping|ting)?$/;
const QUESTION_WORDS = words("what what's which who who's whom where whatever whoever how when");
const SUBJECTS = words("i i'm i've i'll i'd we we're we've they they're she she's he he's you're that to");
const OBJECTS = words("it them him her me us");
const AUXILIARIES = words("is are was were am has have can could will would should might may must");
const ADVERBS = words("already still just also currently really");
const ADJECTIVES = words(
  "remaining open quick short brief current pending outstanding relevant next new tidy neat recent available upcoming free key main",
);
const NEEDS_OBJECT = words(
  "draft send include list tell give put make create add find mention summarize summarise pull",
);
const THAT_AS_OBJECT =
  /^(?:do|did|does|send|share|forward|mention|say|said|know|knows|handle|fix|confirm|check|include|like|about|with|for|of|to|on|in|after|before|than|at|just|all|her|him|them|me|us|need|needs|want|wants|see|get|use|post|add|note|is|not|exactly|only)$/;
const SO_AS_OBJECT = words("do does did doing or if think say says said hope even not her him them me us");

/** Whether a request stops before its last sentence is complete. */
export function stopsMidSentence(prompt: string): boolean {
  const text = prompt.trim().replaceAll("’", "'");
  if (/(?:[,;:(]|\s[-–—]|[–—])\.?$/.test(text) && !/[:;]-?[()]$/.test(text)) return true;
  if (/\([^)]*$/.test(text.replace(/[:;]-?\(/g, "")) || /“[^”]*$/.test(text.replace(/„[^“]*“/g, "")))
    return true;

  const ending = /(?<![^\s–—])([\p{L}']+)([.…?!]*)$/u.exec(text);
  // "Plan A" and "the ward in IT" end on a name.
  if (!ending?.[1] || (ending[1] !== "I" && /\p{Lu}/u.test(ending[1]))) return false;
  const sentence =
    text
      .slice(0, ending.index)
      .split(/[.?!]\s/)
      .at(-1) ?? "";
  const before = sentence.toLowerCase().match(/[\p{L}\p{N}'-]+|,/gu) ?? [];
  const last = ending[1].toLowerCase();
  if (NEVER_LAST.has(last))
    return !(last === "i" && (/\band $/.test(sentence) || /\p{Lu}\p{L}+ $/u.test(sentence)));
  // Whoever typed a question mark had finished.
  return !/[?!]/.test(ending[2] ?? "") && dangles(last, before, sentence);
}

function dangles(last: string, before: string[], sentence: string): boolean {
  const previous = before.at(-1) ?? "";
  const clause = before.slice(before.findLastIndex((word) => /^(?:,|and|so|plus|then|but)$/.test(word)) + 1);
  if (PREPOSITIONS.has(last)) return !isStranded(clause);
  if (PARTICLES.has(last)) {
    if (last === "on" && previous === "so") return false;
    return (
      !isStranded(clause) &&
      !OBJECTS.has(previous) &&
      !clause.slice(-3).some((word) => PHRASAL_VERBS.test(word))
    );
  }
  if (last === "that") return !THAT_AS_OBJECT.test(previous) && !/\p{Lu}\p{L}+ $/u.test(sentence);
  if (last === "so") return !SO_AS_OBJECT.has(previous);
  if (ADVERBS.has(last))
    return /^(?:that|which|who|are|is|am|can|\w+'(?:m|re|ve|ll))$/.test(previous) || SUBJECTS.has(previous);
  if (AUXILIARIES.has(last))
    return /^(?:that|which)$/.test(previous) || /\bso (?:that )?\p{L}+ $/u.test(sentence);
  if (ADJECTIVES.has(last))
    return /^(?:a|an|the|any|my)$/.test(previous) && !/^(?:brief|key|next)$/.test(last);
  return (
    NEEDS_OBJECT.has(last) && /^(?:and|then|please|you)$/.test(previous) && !/^(?:send|list)$/.test(last)
  );
}

/** A preposition can end "what I am looking at" or "the files I'm working on", whose object came before. */
function isStranded(clause: string[]): boolean {
  if (clause.slice(-9).some((word) => QUESTION_WORDS.has(word))) return true;
  if (clause.slice(-4).some((word) => /^(?:whether|if|because)$/.test(word))) return false;
  const subject = clause.findLastIndex((word) => SUBJECTS.has(word) || /^\p{L}{3,}(?:ed|ing)$/u.test(word));
  const rest = clause.slice(subject + 1);
  return subject > 0 && rest.length <= 3 && !rest.some((word) => DETERMINERS.has(word) || OBJECTS.has(word));
}
