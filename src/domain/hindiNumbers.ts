import { searchable } from './search';

/** One to ninety-nine. A slash separates spellings that `searchable` does not already merge. */
const COUNTING = `
एक दो तीन चार पाँच छह/छः/छ/छे सात आठ नौ दस
ग्यारह बारह तेरह चौदह पंद्रह/पंदरह सोलह सत्रह/सतरह अठारह उन्नीस बीस
इक्कीस बाईस/बाइस तेईस/तेइस चौबीस पच्चीस/पचीस छब्बीस सत्ताईस/सत्ताइस अट्ठाईस/अट्ठाइस उनतीस तीस
इकतीस/इकत्तीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस चालीस
इकतालीस बयालीस तैंतालीस चौवालीस/चवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास पचास
इक्यावन बावन तिरपन चौवन पचपन छप्पन सत्तावन अट्ठावन उनसठ साठ
इकसठ बासठ तिरसठ चौंसठ पैंसठ छियासठ सड़सठ अड़सठ उनहत्तर सत्तर
इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी/उनासी अस्सी
इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी अट्ठासी नवासी नब्बे
इक्यानवे बानवे तिरानवे चौरानवे पचानवे छियानवे सत्तानवे अट्ठानवे निन्यानवे`;

const byWord = (entries: [spellings: string, value: number][]) =>
  new Map(
    entries.flatMap(([spellings, value]) =>
      spellings.split('/').map((word) => [searchable(word), value] as const),
    ),
  );

/** The fractions include Marathi's. */
const NUMBERS = byWord([
  ...COUNTING.trim()
    .split(/\s/)
    .map((spellings, index): [string, number] => [spellings, index + 1]),
  ['आधा/आधे/अर्धा', 0.5],
  ['पौन/पौना/पौने/पाऊण', 0.75],
  ['सवा/सव्वा', 1.25],
  ['डेढ़/डेड/दीड', 1.5],
  ['ढाई/अढ़ाई/अडीच', 2.5],
]);

/** What each adds to the whole number after it: "साढ़े तीन" is three and a half. */
const FRACTIONS = byWord([
  ['पौने/पावणे', -0.25],
  ['सवा/सव्वा', 0.25],
  ['साढ़े/साडे', 0.5],
]);

/** Writes Hindi number words as digits: "सवा दो लाख" becomes "2.25 लाख". Other words stay. */
export function withHindiNumbersAsDigits(text: string): string {
  const words = text.split(' ');
  const result: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const fraction = FRACTIONS.get(searchable(word));
    const whole = NUMBERS.get(searchable(words[0] ?? '')) ?? Number(words[0]);
    if (fraction && Number.isInteger(whole) && whole > 0) {
      words.shift();
      result.push(String(whole + fraction));
    } else result.push(String(NUMBERS.get(searchable(word)) ?? word));
  }
  return result.join(' ');
}
