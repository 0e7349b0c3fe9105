name: Electrical goods shop
aliases: electric, bijli saman, wires, fans, bulbs, इलेक्ट्रिक, எலக்ட்ரிக்கல்
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11500 }
  - { units: 2, ownerPay: 14000 }
  - { units: 3, ownerPay: 16000 }

assets:
  - { name: Racks and shelves, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
goods:
  - { name: 'Wire, switches and lights', marginPct: 23, first: 105000, each: 92000 }
  - { name: Fans and appliances, marginPct: 15, first: 50000, each: 45000 }
staff:
  - { name: Shop assistant, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 900, each: 700 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 1.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 250 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 60, debtors: 10, creditors: 20 }
loan: { months: 60 }

nature: wire, switches, lights and fans
market: Customers are electricians, builders and households.
process: Certified goods come from distributors, and are tested and billed with their warranty.
risks: The price of wire follows copper, so little is held. Electricians’ credit is limited.
licences: [shop]
questions: [builders, shops, supply]

words:
  Electrical goods shop: { hi: बिजली के सामान की दुकान, mr: इलेक्ट्रिकल दुकान, ta: மின்சாதனக் கடை }
  Wire, switches and lights: { hi: 'तार, स्विच और लाइटें', mr: 'वायर, स्विच व दिवे', ta: 'வயர், சுவிட்ச், விளக்குகள்' }
  Fans and appliances: { hi: पंखे और उपकरण, mr: पंखे व उपकरणे, ta: 'மின்விசிறிகள், சாதனங்கள்' }
