name: Detergent and phenyl making
aliases: washing powder, floor cleaner, dishwash liquid, वॉशिंग पाउडर
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 21500 }

assets:
  - { name: Powder mixer, kind: machinery, rate: 70000, first: 1, each: 1 }
  - { name: Liquid mixing tank, kind: machinery, rate: 35000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 18000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 15000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Washing powder, unit: kg, price: 55, cost: 41, per: month, first: 1700, each: 1400 }
  - { name: Cleaning liquid, unit: litre, price: 45, cost: 25, per: month, first: 1100, each: 900 }
staff:
  - { name: Worker, pay: 9500, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1000, each: 800 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 4000, each: 3400 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 4 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 12, debtors: 15, creditors: 7 }
loan: { months: 60 }

nature: washing powder and cleaning liquids
market: Village grocers, hotels, hostels and offices buy them.
process: Ingredients are weighed, blended to a fixed formula, checked and packed.
risks: >-
  Large brands advertise heavily, so the unit sells on price and delivery. Workers wear gloves and
  masks. No germ-killing claim is made, since that needs a drug licence.
licences: [shop, pollution, packs]
questions: [buyers, supply, rivals]

words:
  Detergent and phenyl making: { hi: डिटर्जेंट और फ़िनाइल उद्योग, mr: डिटर्जंट व फिनाइल उद्योग, ta: 'சலவைத் தூள், பினாயில் தயாரிப்பு' }
  Powder mixer: { hi: पाउडर मिक्सर, mr: पावडर मिक्सर, ta: தூள் கலப்பான் }
  Liquid mixing tank: { hi: लिक्विड मिलाने की टंकी, mr: द्रव मिसळण्याची टाकी, ta: திரவக் கலவைத் தொட்டி }
  Washing powder: { hi: वॉशिंग पाउडर, mr: धुण्याची पावडर, ta: சலவைத் தூள் }
  Cleaning liquid: { hi: सफ़ाई का लिक्विड, mr: सफाईचे द्रव, ta: சுத்தம் செய்யும் திரவம் }
