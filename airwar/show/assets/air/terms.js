/* global make */
/* exported glossed, termsIn */

const ORDINALS = { I: "1st", II: "2nd", III: "3rd", IV: "4th", V: "5th" };
const WINGS = {
  JG: "Jagdgeschwader (fighter wing)",
  KG: "Kampfgeschwader (bomber wing)",
  ZG: "Zerstörergeschwader (heavy fighter wing)",
  StG: "Sturzkampfgeschwader (dive-bomber wing)",
  LG: "Lehrgeschwader (training and trials wing)",
};

// Words that a newcomer won't know. A meaning may be made from the pattern's groups.
const TERMS = [
  [
    /\b(I{1,3}|IV|V)\.?\/(JG|KG|ZG|StG|LG) (\d+)/g,
    (part, wing, number) => `the ${ORDINALS[part]} Gruppe, or group, of ${WINGS[wing]} ${number}`,
  ],
  [/\bKGr \d+/g, () => "a Kampfgruppe, or bomber group that belongs to no wing"],
  [/\bErprGr \d+/g, () => "an Erprobungsgruppe, or trials group, of fighter-bombers"],
  [/\bfree hunt/gi, () => "fighters that range ahead to find the enemy's, and are not tied to the bombers"],
  [/\bclose escort/gi, () => "fighters that stay beside the bombers"],
  [/\bfighter sweep/gi, () => "a raid by fighters alone"],
  [/\bscrambles/g, () => "orders into the air at once"],
  [/\bFirst plot\b/g, () => "the first report of a raid to be marked on the defender's map table"],
  [/\bObserver Corps/g, () => "volunteers who tracked raids over land, by eye and ear"],
  [/\bCH\b/g, () => "Chain Home, the long-range radar"],
  [/\bCHL\b/g, () => "Chain Home Low, the radar against low raids"],
  [/\bSector station/g, () => "an airfield whose operations room directs the squadrons around it"],
];

/** The terms in a text, in order. Those of one `kind` are explained alike. */
function termsIn(text) {
  const found = TERMS.flatMap(([pattern, explain], number) =>
    [...text.matchAll(pattern)].map((match) => {
      const [term, meaning] = [match[0], explain(...match.slice(1))];
      return { term, meaning, index: match.index, kind: match[2] ?? number, note: `${term}: ${meaning}.` };
    }),
  );
  return found.sort((a, b) => a.index - b.index);
}

/** A text in pieces, with each term ready to explain itself to the pointer. */
function glossed(text) {
  let done = 0;
  const pieces = termsIn(text).flatMap(({ term, meaning, index }) => {
    const before = text.slice(done, index);
    done = index + term.length;
    return [before, make("abbr", { title: meaning }, term)];
  });
  return [...pieces, text.slice(done)];
}
