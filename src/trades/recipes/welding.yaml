name: Welding workshop
aliases: welder, gate, grill, fabrication, ग्रिल, गेट, கிரில்
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 17500 }
  - { units: 2, ownerPay: 21500 }
  - { units: 3, ownerPay: 24500 }

assets:
  - { name: Welding machine, kind: machinery, rate: 16000, first: 1, each: 1 }
  - { name: 'Cutter, grinder and drill', kind: machinery, rate: 28000, first: 1, each: 1 }
  - { name: 'Bench, vice and bender', kind: machinery, rate: 22000, first: 1, each: 0.5 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Gates and grills, unit: kg, price: 110, cost: 74, per: month, first: 900, each: 600 }
  - { name: Welding repair, unit: job, price: 200, cost: 35, per: month, first: 55, each: 25 }
staff:
  - { name: Welder, pay: 15000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 1200 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2800, each: 1700 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1500, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 12, debtors: 8, creditors: 7 }
loan: { months: 60 }

nature: gates, grills and welding repairs
market: Customers are families who are building, and farmers with implements to mend.
process: >-
  The site is measured and an advance is taken. Steel is cut, welded, ground, primed and fitted.
risks: >-
  Steel’s price moves, so it is bought for each order. Shields, gloves and earthing guard against
  injury.
licences: [shop]
questions: [builders, rivals, place]

words:
  Welding workshop: { hi: वेल्डिंग की दुकान, mr: वेल्डिंग वर्कशॉप, ta: வெல்டிங் பட்டறை }
  Cutter, grinder and drill: { hi: 'कटर, ग्राइंडर और ड्रिल', mr: 'कटर, ग्राइंडर व ड्रिल', ta: 'கட்டர், கிரைண்டர், டிரில்' }
  Bench, vice and bender: { hi: 'मेज़, बाँक और बेंडर', mr: 'टेबल, पकड व बेंडर', ta: 'மேசை, வைஸ், வளைப்பான்' }
  Gates and grills: { hi: गेट और ग्रिल, mr: गेट व ग्रिल, ta: 'கேட், கிரில்' }
  Welding repair: { hi: वेल्डिंग से मरम्मत, mr: वेल्डिंग दुरुस्ती, ta: வெல்டிங் பழுதுபார்ப்பு }
  Welder: { hi: वेल्डर, mr: वेल्डर, ta: வெல்டர் }
