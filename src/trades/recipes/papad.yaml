name: Papad making
aliases: appalam, papadam, vadam, badi, kurdai
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 12500 }
  - { units: 2, ownerPay: 24000 }

assets:
  - { name: Papad rolling machine, kind: machinery, rate: 65000, first: 1, each: 1 }
  - { name: Dough mixer, kind: machinery, rate: 28000, first: 1 }
  - { name: Dryer, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 9000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Papad, unit: kg, price: 240, cost: 165, per: month, first: 560, each: 480 }
staff:
  - { name: Worker, pay: 9000, first: 1, each: 1.5 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 1900 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 1700 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 12, debtors: 12, creditors: 5 }
loan: { months: 60 }

nature: papad, in packs
market: Grocers, eateries and caterers buy it.
process: Dal flour and spices are kneaded, rolled, cut, dried and packed.
risks: Drying is slow in the rains, so a dryer is provided. Prices follow the cost of urad.
licences: [fssai, packs]
questions: [buyers, supply, rivals]

words:
  Papad making: { hi: पापड़ उद्योग, mr: पापड उद्योग, ta: அப்பளம் தயாரிப்பு }
  Papad rolling machine: { hi: पापड़ बेलने की मशीन, mr: पापड लाटण्याचे मशीन, ta: அப்பளம் தேய்க்கும் இயந்திரம் }
  Dough mixer: { hi: आटा गूँधने की मशीन, mr: पीठ मळण्याचे मशीन, ta: மாவு பிசையும் இயந்திரம் }
  Papad: { hi: पापड़, mr: पापड, ta: அப்பளம் }
