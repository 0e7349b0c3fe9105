name: Cattle feed shop
aliases: pashu aahar, khal, poultry feed, theevanam, खली, पेंड
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 200 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 14500 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and pallets, kind: furniture, rate: 20000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 10000, first: 1 }
  - { name: Weighing scale, kind: machinery, rate: 10000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
goods:
  - { name: Feed and oil cake, marginPct: 9, first: 270000, each: 230000 }
  - { name: Mineral mixture, marginPct: 22, first: 25000, each: 22000 }
staff:
  - { name: Helper, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 300, each: 200 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 2200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 0.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 18, debtors: 8, creditors: 5 }
loan: { months: 60 }

nature: feed, oil cake and mineral mixture
market: Customers are dairy and goat farmers, who buy every week or two.
process: Feed is bought by the lorry load, stacked off the floor and sold by the bag.
risks: >-
  Feed spoils in damp weather, so stock is turned quickly. Credit is settled when the dairy pays.
licences: [shop, weights]
questions: [villages, shops, supply]

words:
  Cattle feed shop: { hi: पशु आहार की दुकान, mr: पशुखाद्य दुकान, ta: கால்நடைத் தீவனக் கடை }
  Feed and oil cake: { hi: पशु आहार और खली, mr: पशुखाद्य व पेंड, ta: 'தீவனம், புண்ணாக்கு' }
  Mineral mixture: { hi: मिनरल मिक्सचर, mr: खनिज मिश्रण, ta: தாது உப்புக் கலவை }
