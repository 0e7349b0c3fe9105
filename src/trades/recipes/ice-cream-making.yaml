name: Kulfi and ice cream making
aliases: ice candy, icecream factory
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 19000 }
  - { units: 2, ownerPay: 27000 }

assets:
  - { name: Candy freezing machine with moulds, kind: machinery, rate: 150000, first: 1, each: 1 }
  - { name: Deep freezer, kind: machinery, rate: 32000, first: 2, each: 2 }
  - { name: Vessels and utensils, kind: machinery, rate: 20000, first: 1 }
  - { name: Generator, kind: electrification, rate: 65000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Kulfi, unit: piece, price: 14, cost: 7.5, per: year, first: 80000, each: 66000 }
  - { name: Ice candy, unit: piece, price: 6, cost: 2.5, per: year, first: 75000, each: 60000 }
staff:
  - { name: Worker, pay: 9500, first: 1, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 2000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 8000, each: 6500 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 2200, each: 1800 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 2000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1300, each: 1100 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 200 }

days: { stock: 12, debtors: 5, creditors: 3 }
loan: { months: 60 }

nature: kulfi and ice candy, sold to vendors and shops
market: Cart vendors, shops and caterers buy them, mostly from March to June.
process: >-
  The mix is boiled, cooled, poured into moulds and frozen, then wrapped and stored in freezers.
risks: >-
  Winter sales are small, so instalments are saved from the summer. A generator guards the stock
  in power cuts.
licences: [shop, fssai, packs]
questions: [buyers, rivals, season]

words:
  Kulfi and ice cream making: { hi: कुल्फ़ी और आइसक्रीम उद्योग, mr: कुल्फी व आइस्क्रीम उद्योग, ta: 'குல்ஃபி, ஐஸ்கிரீம் தயாரிப்பு' }
  Candy freezing machine with moulds: { hi: साँचों के साथ कैंडी मशीन, mr: साच्यांसह कँडी मशीन, ta: அச்சுகளுடன் ஐஸ் இயந்திரம் }
  Generator: { hi: जनरेटर, mr: जनरेटर, ta: ஜெனரேட்டர் }
  Kulfi: { hi: कुल्फ़ी, mr: कुल्फी, ta: குல்ஃபி }
  Ice candy: { hi: आइस कैंडी, mr: आइस कँडी, ta: குச்சி ஐஸ் }
