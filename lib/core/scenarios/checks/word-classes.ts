// English word classes, as far as they tell whether a sentence can end on a word. Words are in lower case.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const ARTICLES = words("a an the my your our their its every another");
export const DETERMINERS = new Set([...ARTICLES, ...words("any some each this these those his her")]);
export const NEVER_LAST = new Set([
  ...ARTICLES,
  ...words(`and or but nor because if whether unless although than plus including regarding such very whose whom
    i i'm i've i'll i'd we we're we'll we've they they're they'll she she's she'll he he's he'll you're you'll
    what's that's it's who's there's let's`),
]);
export const PREPOSITIONS =
  words(`of to for with from at into onto about as via without until per between during
  among toward towards upon within against`);
/** Prepositions that also finish a phrasal verb: "fill her in", "pass it on". */
export const PARTICLES = words("on in by");
export const PHRASAL_VERB =
  /^(?:fill|pass|turn|check|sign|log|loop|hand|stop|drop|com|swing|go|mov|later|get|let|pencil|fit|squeez|carr|hold|dial|chip|weigh|send|put|stand|bring|clock|tr|count|now|early|near|close|cop|cc|add|writ|clue)(?:e|es|s|y|ed|ing|ging|ping|ting)?$/;
export const QUESTION_WORDS = words("what what's which who who's whom where whatever whoever how when");
/** They open a clause, which needs a subject and a verb. */
export const CLAUSE_OPENERS = words("so if because whether unless although while when where");
export const SUBJECTS = words(
  "i i'm i've i'll i'd we we're we've they they're she she's he he's you're that to",
);
export const OBJECTS = words("it them him her me us");
export const MODALS = words("can could will would should might may must");
export const AUXILIARIES = new Set([...MODALS, ...words("is are was were am has have")]);
export const COPULAS = words("is are was were am be been i'm what's it's that's");
export const ADVERBS = words("already still just also currently really only actually mostly");

/** Verbs that need an object. */
export const TRANSITIVE =
  words(`add ask attach book bring build buy cancel check collect combine compare compile compose
  confirm contact convert copy create delete describe discuss draft draw drop edit email export extract fetch filter
  find finalize fix format forward gather generate get give grab handle highlight identify include inform invite
  keep let list locate make mention message need notify omit order organize outline paste pick ping prepare provide
  pull put recap remind remove replace review rewrite say schedule select send set share show suggest summarise
  summarize take tell throw turn update use verify want wrap`);
/** Verbs that need something after the person: "give Nora", "let him". */
export const DITRANSITIVE = words("give gives giving let lets letting send sending shoot");

const ADJECTIVES =
  words(`bare basic big blank brief broad busy calm certain cheap clean clear common compact complete
  concise correct crisp current daily decent deep different direct due early easy empty entire exact extra fair
  fast few final fine firm first formal free fresh friendly full good great hard high honest huge important informal interesting key
  large last late latest light little long low main major minor monthly neat necessary new next nice official old open
  other own past plain polite prior private proper public pure quick quiet rapid raw real recent relevant right rough safe
  same second short shorter simple single slight small smart soft solid spare special sweet third tidy tight tiny top
  true upcoming urgent vacant warm weekly whole wide wider wrong`);
const ADJECTIVE_ENDING =
  /^\p{L}{2,}(?:[^e]ed|ous|ful|less|ible|ical|ional|ual|ial|ific|ish|iest|sive|ctive|onal|ernal|eral|iate|[^v]able)$|-(?:\p{L}+ed|\p{L}+ly|level|only|specific|relevant|safe|free|line|minute|hour|day)$/u;
const PARTICIPLES = words(
  "remaining pending outstanding existing missing ongoing following matching incoming",
);
/** They look like adjectives, and are often nouns: "send her the manual". */
const ALSO_NOUNS =
  words(`brief key last latest next first second third other same few little light top public right
  following usual manual individual professional material tutorial memorial testimonial editorial credential
  timetable variable vegetable referral funeral detective chemical physical ritual associate hundred radish finish
  whole past open due own extra spare`);

/** Whether a word normally stands before a noun. */
export function isModifier(word: string): boolean {
  return ADJECTIVES.has(word) || PARTICIPLES.has(word) || ADJECTIVE_ENDING.test(word);
}

export function canBeNoun(modifier: string): boolean {
  return ALSO_NOUNS.has(modifier);
}
