name: Sweet shop
aliases: mithai, halwai, sweets, mishthan, हलवाई, ஸ்வீட் கடை
group: food
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# stove', other: '# stoves' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 22500 }
  - { units: 2, ownerPay: 28000 }

assets:
  - { name: Chilled display counter, kind: machinery, rate: 75000, first: 1, each: 1 }
  - { name: Gas range, kind: machinery, rate: 16000, first: 1, each: 1 }
  - { name: Vessels and utensils, kind: machinery, rate: 30000, first: 1, each: 1 }
  - { name: Refrigerator, kind: machinery, rate: 28000, first: 1 }
  - { name: Weighing scale, kind: machinery, rate: 6000, first: 1 }
  - { name: Interior work, kind: furniture, rate: 35000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 21000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Sweets, unit: kg, price: 420, cost: 250, per: month, first: 280, each: 220 }
  - { name: Savouries, unit: kg, price: 260, cost: 150, per: month, first: 170, each: 130 }
staff:
  - { name: Skilled worker, pay: 16000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7000, each: 2500 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 7500, each: 5800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2800, each: 1500 }
  - { name: Packing, kind: consumables, basis: monthlyWithOutput, first: 2500, each: 2000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 300 }

days: { stock: 6, debtors: 1, creditors: 3 }
loan: { months: 60 }

nature: sweets and savouries, made and sold on the premises
market: Customers are households and offices. Festivals and weddings bring large orders.
process: >-
  Milk is tested and boiled down each morning. Sweets are made in small lots and sold from a
  chilled counter.
risks: >-
  Milk sweets keep for only a day or two, so lots are small. Milk and ghee come from known
  suppliers.
licences: [shop, fssai, weights]
questions: [place, rivals, season]

words:
  Sweet shop: { hi: मिठाई की दुकान, mr: मिठाईचे दुकान, ta: இனிப்பகம் }
  Chilled display counter: { hi: ठंडा डिस्प्ले काउंटर, mr: थंड डिस्प्ले काउंटर, ta: குளிர் காட்சிப் பெட்டி }
  Sweets: { hi: मिठाई, mr: मिठाई, ta: இனிப்புகள் }
  Savouries: { hi: नमकीन, mr: फरसाण, ta: கார வகைகள் }
