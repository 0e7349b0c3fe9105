name: Clothes shop
aliases: readymade garments, cloth, saree, kapda, textile, javuli, thuni, साड़ी, रेडीमेड, துணி
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 13000 }
  - { units: 4, ownerPay: 25500 }

assets:
  - { name: Racks and shelves, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: 'Counter, mirror and trial room', kind: furniture, rate: 28000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 7000, first: 1 }
goods:
  - { name: Ready-made clothes, marginPct: 30, first: 70000, each: 62000 }
  - { name: Saris and cloth, marginPct: 25, first: 40000, each: 34000 }
staff:
  - { name: Shop assistant, pay: 9500, first: 0.34, each: 0.67 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 700 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1300, each: 800 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 3 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 250 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 85, debtors: 3, creditors: 25 }
loan: { months: 60 }

nature: ready-made clothes and saris
market: >-
  Customers are families of the town and nearby villages. Festivals and weddings bring the most
  sales.
process: >-
  Stock is chosen at wholesale markets before each season, tagged and sold over the counter.
risks: >-
  Fashions change, so lots are small and slow pieces are cleared at a discount. The stock is
  insured against fire.
licences: [shop]
questions: [place, shops, supply]

words:
  Clothes shop: { hi: कपड़े की दुकान, mr: कापड दुकान, ta: ஜவுளிக் கடை }
  Counter, mirror and trial room: { hi: 'काउंटर, शीशा और ट्रायल रूम', mr: 'काउंटर, आरसा व ट्रायल रूम', ta: 'கவுண்டர், கண்ணாடி, டிரையல் அறை' }
  Ready-made clothes: { hi: रेडीमेड कपड़े, mr: तयार कपडे, ta: ஆயத்த ஆடைகள் }
  Saris and cloth: { hi: साड़ियाँ और कपड़ा, mr: साड्या व कापड, ta: 'புடவைகள், துணி' }
