name: Juice centre
aliases: sugarcane, ganna ras, lassi, milkshake, center, गन्ने का रस, கரும்புச் சாறு
group: food
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 15000 }
  - { units: 2, ownerPay: 19000 }

assets:
  - { name: Cane crusher, kind: machinery, rate: 35000, first: 1 }
  - { name: Juicers and blenders, kind: machinery, rate: 14000, first: 1, each: 1 }
  - { name: Deep freezer, kind: machinery, rate: 26000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 25000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Fruit juice or shake, unit: glass, price: 45, cost: 24, per: month, first: 800, each: 650 }
  - { name: Cane juice, unit: glass, price: 20, cost: 8, per: month, first: 1050, each: 500 }
staff:
  - { name: Helper, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 800 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 4 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 200 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 4, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: fruit juice, cane juice and shakes
market: Customers are shoppers, students and travellers. Summer brings most of them.
process: Fruit is bought every day or two, washed and pressed to order.
risks: >-
  Winter is slow, so instalments are saved from the summer. Ice and water come from safe sources.
licences: [shop, fssai]
questions: [place, offices, rivals]

words:
  Juice centre: { hi: जूस सेंटर, mr: 'ज्यूस सेंटर, रसवंती', ta: ஜூஸ் கடை }
  Cane crusher: { hi: गन्ने की मशीन, mr: उसाचा चरक, ta: கரும்பு பிழியும் இயந்திரம் }
  Juicers and blenders: { hi: जूसर और मिक्सर, mr: ज्यूसर व मिक्सर, ta: 'ஜூசர், மிக்ஸி' }
  Fruit juice or shake: { hi: फलों का जूस या शेक, mr: फळांचा रस किंवा शेक, ta: 'பழச்சாறு, ஷேக்' }
  Cane juice: { hi: गन्ने का रस, mr: उसाचा रस, ta: கரும்புச் சாறு }
  glass: { hi: गिलास, mr: ग्लास, ta: கிளாஸ் }
