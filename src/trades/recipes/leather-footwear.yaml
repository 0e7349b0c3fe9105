name: Footwear making
aliases: leather, cobbler, chappal, juti, Kolhapuri, shoe maker, चमड़ा, தோல்
group: crafts
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 17500 }
  - { units: 4, ownerPay: 22000 }

assets:
  - { name: Leather sewing machine, kind: machinery, rate: 30000, first: 1, each: 0.5 }
  - { name: Sole press and buffer, kind: machinery, rate: 32000, first: 1, each: 0.34 }
  - { name: Lasts and hand tools, kind: machinery, rate: 14000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 3000, first: 1 }
products:
  - { name: Sandals or shoes, unit: pair, price: 600, cost: 330, per: month, first: 85, each: 72 }
staff:
  - { name: Skilled worker, pay: 12000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 500, each: 300 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 800, each: 500 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 2 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 300, each: 200 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 150 }

days: { stock: 18, debtors: 12, creditors: 7 }
loan: { months: 60 }

nature: handmade leather sandals and shoes
market: Footwear shops and local customers buy them.
process: Finished leather is cut, stitched, shaped on a last, soled and polished.
risks: >-
  Factory footwear is cheaper, so the unit sells on fit and wear. Glue is used with good
  ventilation.
licences: []
questions: [buyers, supply, edge]

words:
  Footwear making: { hi: जूते-चप्पल बनाना, mr: चप्पल बनवणे, ta: காலணி தயாரிப்பு }
  Leather sewing machine: { hi: चमड़ा सिलने की मशीन, mr: चामडे शिवण्याचे मशीन, ta: தோல் தையல் இயந்திரம் }
  Sole press and buffer: { hi: सोल प्रेस और बफ़र, mr: सोल प्रेस व बफर, ta: 'சோல் பிரஸ், பஃபர்' }
  Lasts and hand tools: { hi: फ़र्मे और औज़ार, mr: साचे व हत्यारे, ta: 'அச்சுகள், கைக்கருவிகள்' }
  Sandals or shoes: { hi: चप्पल या जूते, mr: चप्पल किंवा बूट, ta: 'செருப்பு, ஷூ' }
  pair: { hi: जोड़ी, mr: जोडी, ta: ஜோடி }
