name: Boutique
aliases: designer dresses, ladies fashion, lehenga, kurti, butik, लहंगा, சுடிதார்
group: crafts
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# machines', count: 2 }
workers: { one: '# tailor', other: '# tailors' }
sizes:
  - { units: 1, ownerPay: 19000 }
  - { units: 2, ownerPay: 25500 }
  - { units: 3, ownerPay: 30500 }

assets:
  - { name: Sewing machine with motor, kind: machinery, rate: 22000, first: 2, each: 2 }
  - { name: Overlock machine, kind: machinery, rate: 16000, first: 1, each: 0.5 }
  - { name: 'Cutting table, iron and scissors', kind: machinery, rate: 12000, first: 1, each: 0.5 }
  - { name: 'Counter, mirror and trial room', kind: furniture, rate: 45000, first: 1 }
  - { name: Racks and shelves, kind: furniture, rate: 18000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: 'Dress, with cloth', unit: garment, price: 1900, cost: 1050, per: month, first: 30, each: 25 }
  - { name: Designer blouse, unit: garment, price: 700, cost: 160, per: month, first: 42, each: 34 }
staff:
  - { name: Tailor, pay: 13000, first: 1, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1200, each: 800 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1000, each: 500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 35, debtors: 3, creditors: 10 }
loan: { months: 60 }

nature: made-to-measure dresses and designer blouses
market: Customers are women of the town, mostly for weddings and festivals.
process: >-
  A design and cloth are chosen, with an advance. The dress is cut, stitched, embellished and
  fitted.
risks: >-
  Fashions change, so cloth is bought in short lengths. Advances guard against uncollected orders.
licences: [shop]
questions: [homes, rivals, edge]

words:
  Boutique: { hi: बुटीक, mr: बुटीक, ta: பொட்டிக் }
  Cutting table, iron and scissors: { hi: 'कटिंग टेबल, प्रेस और कैंची', mr: 'कटिंग टेबल, इस्त्री व कात्री', ta: 'வெட்டும் மேசை, இஸ்திரி, கத்தரி' }
  Counter, mirror and trial room: { hi: 'काउंटर, शीशा और ट्रायल रूम', mr: 'काउंटर, आरसा व ट्रायल रूम', ta: 'கவுண்டர், கண்ணாடி, டிரையல் அறை' }
  Dress, with cloth: { hi: कपड़े सहित ड्रेस, mr: कापडासह ड्रेस, ta: துணியுடன் உடை }
  Designer blouse: { hi: डिज़ाइनर ब्लाउज़, mr: डिझायनर ब्लाउज, ta: டிசைனர் பிளவுஸ் }
