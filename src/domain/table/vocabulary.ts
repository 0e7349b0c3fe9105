import { normaliseTyped } from '../typedText';

/** Each is a pattern's alternatives. English matches at the start of a word. */
type Words = Record<'en' | 'hi' | 'mr' | 'ta', string>;

// prettier-ignore
const VOCABULARY = {
  // Headings
  unwanted: { en: String.raw`^(s\.? ?[lr]?\.? ?no\.?|sl\.?|sr\.?)$|code\b|hsn|sac\b|remark`, hi: '^क्र[.म]', mr: String.raw`^अ\. ?क्र`, ta: String.raw`^வ\. ?எண்` },
  name: { en: 'item|name|particular|description|machine|equipment|product|goods|expense|head', hi: 'नाम|विवरण|सामान', mr: 'नाव|तपशील', ta: 'பெயர்|விவரம்|பொருள்' },
  role: { en: 'role|designation|post|staff|name|particular', hi: 'पद', mr: 'हुद्दा', ta: 'பதவி' },
  quantity: { en: String.raw`qty|quantity|^nos?\b|number|count|persons|people`, hi: 'संख्या|मात्रा', mr: 'नग', ta: 'அளவு|எண்ணிக்கை' },
  rate: { en: 'rate|price|cost|each', hi: 'दर|कीमत', mr: 'किंमत|भाव', ta: 'விலை' },
  amount: { en: 'amount|amt|total|value', hi: 'रकम|राशि|कुल', mr: 'रक्कम|एकूण', ta: 'தொகை|மொத்தம்' },
  kind: { en: 'kind|type|category|work', hi: 'प्रकार', mr: 'प्रकार', ta: 'வகை' },
  unit: { en: '^(unit|uom)s?$', hi: 'इकाई', mr: 'माप', ta: 'அலகு' },
  pay: { en: 'pay|salary|wage', hi: 'वेतन|तनख़?्वाह', mr: 'पगार', ta: 'சம்பளம்' },
  spending: { en: 'amount|cost|month', hi: 'रकम|राशि', mr: 'रक्कम', ta: 'தொகை' },
  capacity: { en: 'capacity|output|qty|quantity', hi: 'क्षमता', mr: 'क्षमता', ta: 'திறன்' },
  price: { en: 'price|rate', hi: 'कीमत|दर', mr: 'किंमत', ta: 'விலை' },
  materials: { en: 'material|cost|purchase', hi: 'लागत|माल', mr: 'कच्चा', ta: 'அடக்க' },
  sales: { en: 'sales|turnover', hi: 'बिक्री', mr: 'विक्री', ta: 'விற்பனை' },
  margin: { en: 'margin', hi: 'मार्जिन', mr: 'मार्जिन', ta: 'மார்ஜின்' },
  yearly: { en: String.raw`annu|year|p\.a\b`, hi: 'साल|वार्षिक', mr: 'वर्ष', ta: 'ஆண்டு' },
  monthly: { en: String.raw`month|p\.m\b`, hi: 'महीन|मासिक', mr: 'महिन', ta: 'மாத' },
  daily: { en: 'day|daily', hi: 'दैनिक|रोज़', mr: 'दररोज', ta: 'தினசரி' },
  inLakhs: { en: String.raw`(lakh|lac|crore|thousand)s?\b|'000`, hi: 'लाख|करोड|हज़?ार', mr: 'कोटी', ta: 'லட்ச|கோடி|ஆயிர' },

  // Rows that are not items
  total: { en: String.raw`(sub|grand)?[ -]?total|net (amount|value|price)|payable|taxable|gross`, hi: 'कुल|^योग$|देय', mr: 'एकूण', ta: 'மொத்த' },
  discount: { en: String.raw`disc(ount|\.|$| ?%)|less\b|rebate|buy[ -]?back|cash[ -]?back|trade[ -]in|exchange\b`, hi: 'छूट|डिस्काउंट', mr: 'सूट|सवलत', ta: 'தள்ளுபடி' },
  tax: { en: String.raw`([cis]|ut)?gst|tax(es)?\b|vat\b|cess\b`, hi: 'जीएसटी|टैक्स|^कर$', mr: 'जीएसटी', ta: 'ஜிஎஸ்டி|வரி$' },
  charge: { en: 'freight|transport|delivery|install|erection|packing|loading|commission|insurance', hi: 'भाड़ा|ढुलाई', mr: 'वाहतूक', ta: 'போக்குவரத்து' },
  rounding: { en: 'round', hi: 'राउंड', mr: 'राउंड', ta: 'ரவுண்ட்' },
  notCost: { en: String.raw`advance\b|paid\b|balance( due| payable| amount|$)|included\b|in words`, hi: 'अग्रिम|एडवांस|बकाया', mr: 'आगाऊ|बाकी', ta: 'முன்பணம்|பாக்கி' },

  // A bank statement's headings
  date: { en: String.raw`(txn|tran|trans|post)?date|dt\b`, hi: 'दिनांक|तारीख|तिथि', mr: 'दिनांक', ta: 'தேதி' },
  valueDate: { en: String.raw`val(ue)?\.? ?(date|dt)`, hi: 'मूल्य (दिनांक|तिथि)', mr: 'मूल्य दिनांक', ta: 'மதிப்பு தேதி' },
  narration: { en: 'narrat|descri|particular|remark|details', hi: 'विवरण', mr: 'तपशील', ta: 'விவரம்' },
  reference: { en: String.raw`ref|chq|cheque|instrument|utr|(tran|txn|transaction) ?id`, hi: 'चेक|संदर्भ', mr: 'धनादेश', ta: 'காசோலை' },
  debit: { en: String.raw`debit|withdraw|dr\b|paid out`, hi: 'नामे|निकासी|आहरण|डेबिट', mr: 'नावे', ta: 'பற்று' },
  credit: { en: String.raw`credit|deposit|cr\b|paid in`, hi: 'जमा|क्रेडिट', mr: 'जमा', ta: 'வரவு' },
  balance: { en: String.raw`bal(ance|\b)`, hi: 'शेष|बैलेंस', mr: 'शिल्लक', ta: 'இருப்பு' },

  // What a row is
  machinery: { en: String.raw`machine|plant\b|unit\b|mill\b|press\b|cutter|pump|motor|mats?\b|scale|leveller|lift`, hi: 'मशीन', mr: 'यंत्र', ta: 'இயந்திர' },
  building: { en: String.raw`(shed|building|civil|godown)s?\b`, hi: 'शेड|गोदाम', mr: 'बांधकाम', ta: 'கொட்டகை|கட்டிட' },
  land: { en: String.raw`(land|plot)\b`, hi: 'ज़?मीन', mr: 'जागा', ta: 'நிலம்' },
  furniture: { en: String.raw`(furniture|chair|table|rack|counter|interior|almirah)s?\b`, hi: 'फ़?र्नीचर|कुर्सी', mr: 'फर्निचर', ta: 'மேசை|நாற்காலி' },
  electrification: { en: 'wiring|electrification', hi: 'वायरिंग', mr: 'वायरिंग', ta: 'வயரிங்' },
  computers: { en: String.raw`(computer|laptop|desktop)s?\b`, hi: 'कंप्यूटर|लैपटॉप', mr: 'संगणक', ta: 'கணினி' },
  software: { en: 'software', hi: 'सॉफ़?्टवेयर', mr: 'सॉफ्टवेअर', ta: 'மென்பொருள்' },
  vehicles: { en: String.raw`(vehicle|van|tempo|truck|scooter|rickshaw)s?\b`, hi: 'गाड़ी|वाहन', mr: 'गाडी', ta: 'வாகன' },
  livestock: { en: '(cow|buffalo|goat)(e?s)?$', hi: '(गाय|भैंस|बकरी)$', mr: '(म्हैस|शेळी)$', ta: '(மாடு|ஆடு)$' },
  deposits: { en: String.raw`(rent advance|(security|rent|shop) deposit)\b`, hi: 'किराये का एडवांस', mr: 'अनामत', ta: 'முன்பணம்' },
  preliminary: { en: String.raw`(preliminary|pre-?operative|licen[cs]es?)\b`, hi: 'लाइसेंस', mr: 'परवाना', ta: 'உரிமம்' },
  office: { en: 'account|manager|sales|market|office|clerk|peon|watchman|guard|cashier', hi: 'मुनीम|मैनेजर|चौकीदार', mr: 'लिपिक|व्यवस्थापक', ta: 'கணக்காளர்|மேலாளர்' },
  power: { en: 'power|electric|fuel|diesel', hi: 'बिजली', mr: 'वीज', ta: 'மின்சார' },
  repairs: { en: 'repair|maintenance', hi: 'मरम्मत', mr: 'दुरुस्ती', ta: 'பழுது' },
  rent: { en: 'rent', hi: 'किराया', mr: 'भाडे', ta: 'வாடகை' },
  consumables: { en: 'consumable|packing|packaging', hi: 'पैकिंग', mr: 'पॅकिंग', ta: 'பேக்கிங்' },
  selling: { en: 'selling|advert|market|transport|delivery', hi: 'विज्ञापन', mr: 'जाहिरात', ta: 'விளம்பர' },

  // The titles and headings of accounts
  profitStatement: { en: String.raw`trading\b.*(a\/c|account|profit)|profit (and|&) loss|p ?& ?l\b|income (and|&) exp|income statement|operating statement|manufacturing (a\/c|account)`, hi: 'लाभ.{1,4}हानि|व्यापार खाता', mr: 'नफा.{1,4}तोटा|व्यापारी खाते', ta: 'இலாப நட்ட|லாப நஷ்ட|வியாபாரக் கணக்கு' },
  balanceSheet: { en: 'balance sheet|statement of affairs', hi: 'तुलन.?पत्र|बैलेंस शीट|चिट्ठा', mr: 'ताळेबंद', ta: 'இருப்புநிலை' },
  trialBalance: { en: 'trial balance', hi: 'तलपट', mr: 'तेरीज', ta: 'இருப்பாய்வு' },
  notes: { en: String.raw`^(schedules?|annexures?|notes?|sch)\b|capital (a\/c|account)`, hi: 'अनुसूची|पूंजी खाता', mr: 'परिशिष्ट|भांडवल खाते', ta: 'அட்டவணை|முதல் கணக்கு' },
  audited: { en: 'audited', hi: 'अंकेक्षित|ऑडिटेड', mr: 'लेखापरीक्षित', ta: 'தணிக்கை' },
  unaudited: { en: 'un-?audited|provisional', hi: 'अस्थायी|प्रोविज़?नल', mr: 'तात्पुरत', ta: 'தற்காலிக' },
  forecast: { en: 'projected|projection|estimate|budget', hi: 'अनुमानित', mr: 'अंदाजित', ta: 'மதிப்பீடு' },
  thisYear: { en: '(current|this) year', hi: 'चालू वर्ष', mr: 'चालू वर्ष', ta: 'நடப்பு ஆண்டு' },
  lastYear: { en: '(previous|last|prior) year', hi: 'पिछला वर्ष|गत वर्ष', mr: 'मागील वर्ष', ta: 'முந்தைய ஆண்டு' },
  lakhs: { en: String.raw`(lakh|lac)s?\b`, hi: 'लाख', mr: 'लक्ष', ta: 'லட்ச' },
  crores: { en: String.raw`crores?\b`, hi: 'करोड', mr: 'कोटी', ta: 'கோடி' },
  thousands: { en: String.raw`thousands?\b|['’]000`, hi: 'हज़?ार', mr: 'हजार', ta: 'ஆயிர' },
  hundreds: { en: String.raw`hundreds?\b|['’]00\b`, hi: 'सैकड', mr: 'शेकड', ta: 'நூறுகளில்' },
  millions: { en: String.raw`millions?\b`, hi: 'मिलियन', mr: 'दशलक्ष', ta: 'மில்லியன்' },
  liabilities: { en: 'liabilit|sources of fund', hi: 'दायित्व|देयता|देनदारिय', mr: 'देणी', ta: 'பொறுப்பு' },
  assets: { en: 'assets|application of fund', hi: 'संपत्ति|सम्पत्ति', mr: 'मालमत्ता', ta: 'சொத்து' },

  // Ledgers
  sum: { en: String.raw`(sub|grand)?[ -]?total`, hi: '^कुल|^योग$', mr: 'एकूण', ta: 'மொத்த' },
  grossProfit: { en: 'gross (profit|loss|margin)', hi: 'सकल (लाभ|हानि)', mr: 'ढोबळ', ta: 'மொத்த இ?லாப' },
  interimProfit: { en: String.raw`(gross|operating|cash) (profit|loss|margin)|(profit|loss\)?|earnings) before|pb[di]*t\b|ebit|per share|ratio\b|net (current assets|working capital)`, hi: 'सकल (लाभ|हानि)', mr: 'ढोबळ', ta: 'மொத்த இ?லாப' },
  netProfit: { en: String.raw`nett? (profit|loss)|(profit|loss\)?) (after tax|for the|during)|pat\b|excess of income`, hi: 'शुद्ध (लाभ|हानि)', mr: 'निव्वळ (नफा|तोटा)', ta: 'நிகர (இ?லாப|நட்ட|நஷ்ட)' },
  loss: { en: '^(?!.*profit).*loss', hi: 'शुद्ध हानि', mr: 'निव्वळ तोटा', ta: 'நிகர (நட்ட|நஷ்ட)' },
  less: { en: String.raw`^less\b|returns?\b`, hi: 'घटा|वापसी', mr: 'वजा|परत', ta: 'கழி|திருப்ப' },
  opening: { en: String.raw`opening|op\.|b\/[df]\b|last (balance|year)`, hi: 'प्रारंभिक|आरंभिक|प्रारम्भिक', mr: 'सुरुवातीच|आरंभीच', ta: 'தொடக்க' },
  closing: { en: String.raw`closing|cl\.|c\/[df]\b`, hi: 'अंतिम|अन्तिम', mr: 'अखेरच', ta: 'இறுதி' },
  stock: { en: String.raw`stock|inventor|work[ -]in[ -]pro|finished goods`, hi: 'स्टॉक|रहतिया', mr: 'साठा|शिल्लक माल', ta: 'சரக்கிருப்பு' },
  stockChange: { en: String.raw`(changes?|increase|decrease).* in (the )?(stock|inventor)`, hi: 'स्टॉक में (बदलाव|परिवर्तन)', mr: 'साठ्यातील बदल', ta: 'சரக்கிருப்பு மாற்ற' },
  consumed: { en: String.raw`cost of (goods|sales|(raw )?materials?)|materials? consum|cogs\b`, hi: 'माल की लागत', mr: 'मालाची किंमत', ta: 'விற்ற சரக்கின் அடக்க' },
  purchases: { en: 'purchase', hi: 'ख़?रीद|^क्रय', mr: 'खरेदी', ta: 'கொள்முதல்' },
  revenue: { en: String.raw`sales?\b|turnover|revenue|gross receipts|direct incomes?`, hi: 'बिक्री|विक्रय', mr: 'विक्री', ta: 'விற்பனை' },
  otherIncome: { en: String.raw`(other|indirect|misc\w*\.?|non-operating|interest|rent(al)?|commission) incomes?|received|recd|earned|(profit|gain) on`, hi: 'अन्य आय|प्राप्त', mr: 'इतर उत्पन्न|मिळालेल', ta: 'இதர வருமான|பெற்ற' },
  depreciation: { en: String.raw`depreciation|depn|amorti[sz]`, hi: 'ह्रास', mr: 'घसारा', ta: 'தேய்மான' },
  incomeTax: { en: String.raw`(income|current|deferred)[ -]tax|provision for (income )?tax|tax (expense|provision)|^tax(ation)?$`, hi: 'आयकर', mr: 'प्राप्तिकर', ta: 'வருமான வரி' },
  interest: { en: String.raw`interest|intt?\.? on|financ(e|ial) (cost|charge|exp)`, hi: 'ब्याज', mr: 'व्याज', ta: 'வட்டி' },
  wages: { en: 'wage|labou?r|employee benefit', hi: 'मज़?दूरी', mr: 'मजुरी', ta: 'கூலி' },
  direct: { en: String.raw`direct (exp|cost)|(freight|carriage|transport) in|power (and|&) fuel|factory|manufacturing|job ?work|consumable`, hi: 'प्रत्यक्ष (व्यय|खर्च)|आवक', mr: 'प्रत्यक्ष खर्च', ta: 'நேரடிச் செலவு' },
  overhead: { en: String.raw`exp(ense|s\b|\.)|overhead|charges|fees?\b|salar|remuneration|rent|electric|telephone|mobile|insurance|repair|travel|conveyance|printing|advert|promotion|commission|welfare|postage|bad debt|discount|round|admin|audit|fuel|power|rates|freight|carriage|packing`, hi: 'व्यय|ख़?र्च|वेतन|किराया|बिजली', mr: 'पगार|भाडे|वीज', ta: 'செலவு|சம்பளம்|வாடகை|மின்' },
  drawings: { en: 'drawing|withdraw|dividend', hi: 'आहरण', mr: 'उचल', ta: 'எடுப்பு' },
  capitalAdded: { en: String.raw`introduc|(fresh|additional|further|new) capital|capital (added|brought)|additions? (to|in) capital`, hi: 'अतिरिक्त पूंजी', mr: 'जादा भांडवल', ta: 'கூடுதல் முதல்' },
  capital: { en: String.raw`(?!.*(working capital|capital work)).*capital|reserve|surplus|net ?worth|(holders|owners?)['’]?s? (funds|equity)|profit|current period`, hi: 'पूंजी|पूँजी', mr: 'भांडवल', ta: 'மூலதன|^முதல்' },
  overdraft: { en: String.raw`cash credit|c[./]?c\b|o[./]?d\b|occ\b|over ?draft|short[ -]term borrow|working capital`, hi: 'कैश क्रेडिट|ओवरड्राफ़?्ट|अधिविकर्ष', mr: 'कॅश क्रेडिट', ta: 'மேல்வரைப்பற்று|கேஷ் கிரெடிட்' },
  familyLoan: { en: 'un-?secured|family|friend|relative|director', hi: 'असुरक्षित|रिश्तेदार', mr: 'विनातारण|नातेवाईक', ta: 'உறவினர்|பிணையற்ற' },
  termLoan: { en: String.raw`(term|secured|vehicle|car|machinery|business|bank|mudra) loan|long[ -]term borrow|t[./]l\b`, hi: 'टर्म लोन|सावधि ऋण|बैंक ऋण', mr: 'मुदत कर्ज|बँक कर्ज', ta: 'டேர்ம் லோன்|வங்கிக் கடன்' },
  loan: { en: 'loan|borrowing', hi: 'लोन|ऋण', mr: 'कर्ज', ta: 'கடன்' },
  creditors: { en: '(?!.*for exp).*creditor|(trade|accounts|bills) payable|due to supplier', hi: 'लेनदार', mr: 'धनको', ta: 'கடனீந்தோர்' },
  unpaid: { en: String.raw`payable|outstanding|o\/s\b|provision|duties|advances? from|for exp|current liabilit`, hi: 'अदत्त|देय', mr: 'देय', ta: 'கொடுபட' },
  debtors: { en: 'debtor|(trade|accounts|bills) receivable|book debts', hi: 'देनदार', mr: 'ऋणको', ta: 'கடனாளி' },
  cash: { en: String.raw`cash|bank (balance|account|a\/c)|balances? (with|in|at) bank|at bank|(current|savings?) (a\/c|account)`, hi: 'रोकड|नकद|बैंक शेष', mr: 'रोख|बँक शिल्लक', ta: 'ரொக்க|வங்கி இருப்பு' },
  deposit: { en: String.raw`deposit|investment|fdr?\b|gold\b|shares\b|non[ -]current (asset|inv)|long[ -]term loans? (and|&)|other assets`, hi: 'विनियोग|निवेश|जमा', mr: 'गुंतवणूक|ठेव|अनामत', ta: 'முதலீடு|வைப்பு' },
  advance: { en: String.raw`advance|prepaid|receivable|input|tds\b|tcs\b|refund|current assets`, hi: 'अग्रिम|पूर्वदत्त', mr: 'आगाऊ', ta: 'முன்பணம்' },
  fixedAssets: { en: String.raw`fixed assets|(net|gross) block|tangible|property|equipment|fixture|fitting|tools|car\b|bike|motor`, hi: '(स्थायी|अचल) (संपत्ति|सम्पत्ति)', mr: 'स्थिर मालमत्ता', ta: 'நிலைச் சொத்து' },
} satisfies Record<string, Words>;

export type Word = keyof typeof VOCABULARY;

const PATTERNS = new Map(
  Object.entries(VOCABULARY).map(([word, { en, ...others }]) => [
    word,
    new RegExp(normaliseTyped([`(?:^|[^a-z])(?:${en})`, ...Object.values(others)].join('|')), 'gi'),
  ]),
);

/** Where `word` last ends in a text, in any language. It is 0 when the text does not have it. */
function endOf(word: Word, text: string): number {
  const last = [...normaliseTyped(text).matchAll(PATTERNS.get(word) ?? /$^/g)].at(-1);
  return last ? last.index + last[0].length : 0;
}

export const says = (text: string, word: Word): boolean => endOf(word, text) > 0;

/** The last of these words in a name says what the thing is: a "cow shed" is a shed. */
export function lastWordIn<Known extends Word>(name: string, words: readonly Known[]) {
  const [thing = ''] = name.split(/ for | with |\(|,/i);
  const ends = words.map((word) => endOf(word, thing.trim()));
  return words.find((_, at) => ends[at] && ends[at] === Math.max(...ends));
}
