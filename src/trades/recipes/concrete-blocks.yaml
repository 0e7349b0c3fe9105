name: Concrete block and paver making
aliases: hollow blocks, cement bricks, interlocking tiles, इंटरलॉकिंग
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 18500 }

assets:
  - { name: Block machine with moulds, kind: machinery, rate: 220000, first: 1, each: 1 }
  - { name: Concrete mixer, kind: machinery, rate: 95000, first: 1, each: 1 }
  - { name: Casting floor and shed, kind: building, rate: 130000, first: 1, each: 1 }
  - { name: Water tank and pump, kind: machinery, rate: 30000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 45000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 21000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Hollow block, unit: piece, price: 36, cost: 24, per: month, first: 6000, each: 5300 }
  - { name: Paving block, unit: piece, price: 14, cost: 9, per: month, first: 6500, each: 5700 }
staff:
  - { name: Worker, pay: 11500, first: 3, each: 4 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7000, each: 4500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 4500, each: 4000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2500, each: 2300 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2.5 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 350, each: 250 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 300 }

days: { stock: 20, debtors: 15, creditors: 7 }
loan: { months: 60 }

nature: hollow blocks and paving blocks
market: Builders, panchayats and families who are building buy them at the yard.
process: >-
  Cement, stone dust and chips are mixed, vibrated in moulds, and cured with water for two to
  three weeks.
risks: >-
  Building slows in the rains. Blocks are cured fully before sale, and prices follow the cost of
  cement.
licences: [shop, pollution]
questions: [builders, supply, rivals]

words:
  Concrete block and paver making: { hi: सीमेंट ब्लॉक और पेवर उद्योग, mr: सिमेंट ब्लॉक व पेव्हर उद्योग, ta: 'ஹாலோ பிளாக், பேவர் தயாரிப்பு' }
  Block machine with moulds: { hi: साँचों के साथ ब्लॉक मशीन, mr: साच्यांसह ब्लॉक मशीन, ta: அச்சுகளுடன் பிளாக் இயந்திரம் }
  Concrete mixer: { hi: कंक्रीट मिक्सर, mr: काँक्रीट मिक्सर, ta: கான்கிரீட் கலவை இயந்திரம் }
  Casting floor and shed: { hi: ढलाई का फ़र्श और शेड, mr: ओतकामाची फरशी व शेड, ta: 'வார்ப்புத் தளம், கொட்டகை' }
  Hollow block: { hi: हॉलो ब्लॉक, mr: पोकळ ब्लॉक, ta: ஹாலோ பிளாக் }
  Paving block: { hi: पेवर ब्लॉक, mr: पेव्हर ब्लॉक, ta: பேவர் பிளாக் }
