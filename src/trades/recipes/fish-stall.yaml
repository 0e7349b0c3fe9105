name: Fish stall
aliases: machli, machhi, fish vending, meen, मच्छी
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 14500 }

assets:
  - { name: Stall with shade, kind: furniture, rate: 25000, first: 1 }
  - { name: Ice box, kind: machinery, rate: 5000, first: 3 }
  - { name: Weighing scale, kind: machinery, rate: 4000, first: 1 }
  - { name: Used two-wheeler, kind: vehicles, rate: 45000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 3600, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 3000, first: 1 }
goods:
  - { name: Fish, marginPct: 23, first: 130000 }
expenses:
  - { name: Ice, kind: consumables, basis: monthlyWithOutput, first: 2500 }
  - { name: Rent, kind: rent, basis: monthly, first: 1200 }
  - { name: Fuel, kind: power, basis: monthlyWithOutput, first: 2200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 4 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700 }

days: { stock: 2, debtors: 1, creditors: 0 }
loan: { months: 60 }

nature: fresh fish, cleaned and cut
market: Customers are households and small eateries.
process: Fish is bought at the dawn auction, kept on ice, and cleaned and cut to order.
risks: >-
  Fish spoils within a day or two, so buying follows each day’s demand. Supply falls during the
  fishing ban.
licences: [vending, fssai, weights]
questions: [place, shops, supply]

words:
  Fish stall: { hi: मछली की दुकान, mr: मासे विक्री, ta: மீன் கடை }
  Ice box: { hi: आइस बॉक्स, mr: आइस बॉक्स, ta: ஐஸ் பெட்டி }
  Fish: { hi: मछली, mr: मासे, ta: மீன் }
  Ice: { hi: बर्फ़, mr: बर्फ, ta: ஐஸ் }
