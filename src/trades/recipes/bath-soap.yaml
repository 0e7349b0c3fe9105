name: Soap making
aliases: sabun, handmade herbal bath soap
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# set', other: '# sets' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 16500 }
  - { units: 3, ownerPay: 19000 }

assets:
  - { name: Heated mixing vessel, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: 'Moulds, cutter and stamp', kind: machinery, rate: 30000, first: 1, each: 1 }
  - { name: Drying racks, kind: furniture, rate: 14000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 9000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 25000, first: 1 }
products:
  - { name: 'Soap, 100 g', unit: piece, price: 42, cost: 23, per: month, first: 1700, each: 1250 }
staff:
  - { name: Worker, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 1000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1800, each: 1400 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1200, each: 700 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 6 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 25, debtors: 12, creditors: 5 }
loan: { months: 60 }

nature: handmade bath soap
market: Local shops, exhibitions and online customers buy it.
process: >-
  Oils and lye are mixed, scented and moulded. The bars are cut, cured for four weeks and wrapped.
risks: >-
  Large brands are cheaper, so the soap sells as handmade. Lye is handled with gloves and goggles,
  and each batch is tested.
licences: [cosmetics, packs]
questions: [buyers, supply, edge]

words:
  Soap making: { hi: साबुन उद्योग, mr: साबण उद्योग, ta: சோப்பு தயாரிப்பு }
  Heated mixing vessel: { hi: गरम करने वाला मिक्सर, mr: गरम करणारे मिक्सर, ta: சூடாக்கும் கலவைக் கலன் }
  Moulds, cutter and stamp: { hi: 'साँचे, कटर और ठप्पा', mr: 'साचे, कटर व शिक्का', ta: 'அச்சுகள், வெட்டி, முத்திரை' }
  Drying racks: { hi: सुखाने के रैक, mr: वाळवण्याचे रॅक, ta: உலர்த்தும் அடுக்குகள் }
  Soap, 100 g: { hi: 'साबुन, 100 ग्राम', mr: 'साबण, 100 ग्रॅम', ta: 'சோப்பு, 100 கிராம்' }
