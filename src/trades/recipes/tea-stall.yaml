name: Tea stall
aliases: chai, chaha, coffee, tapri, tea kadai, अमृततुल्य, தேநீர்
group: food
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# stove', other: '# stoves' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 17000 }

assets:
  - { name: Kiosk, kind: furniture, rate: 35000, first: 1 }
  - { name: 'Stove, kettles and flasks', kind: machinery, rate: 12000, first: 1, each: 1 }
  - { name: Bench, kind: furniture, rate: 2500, first: 2, each: 2 }
  - { name: Refrigerator, kind: machinery, rate: 16000, first: 0, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 4500, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 3000, first: 1 }
products:
  - { name: Tea, unit: cup, price: 10, cost: 4.8, per: month, first: 3400, each: 2500 }
  - { name: Snacks, unit: piece, price: 12, cost: 8, per: month, first: 1200, each: 900 }
staff:
  - { name: Helper, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 1500, each: 700 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 2700, each: 1800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 200, each: 400 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 200 }

days: { stock: 5, debtors: 2, creditors: 0 }
loan: { months: 60 }

nature: tea, coffee and light snacks
market: Customers are workers, shopkeepers and travellers who pass every day.
process: >-
  Milk is bought each morning. Tea is brewed in small lots through the day, and carried to nearby
  shops.
risks: >-
  Trade depends on the site, so the stall will hold a vending certificate or a written lease. No
  tobacco is sold.
licences: [vending, fssai]
questions: [place, offices, rivals]

words:
  Tea stall: { hi: चाय की दुकान, mr: चहाची टपरी, ta: டீக்கடை }
  Kiosk: { hi: गुमटी, mr: टपरी, ta: பெட்டிக்கடை }
  Stove, kettles and flasks: { hi: 'चूल्हा, केतली और फ़्लास्क', mr: 'शेगडी, किटल्या व थर्मास', ta: 'அடுப்பு, கெட்டில், ஃபிளாஸ்க்' }
  Bench: { hi: बेंच, mr: बाक, ta: பெஞ்ச் }
  Tea: { hi: चाय, mr: चहा, ta: டீ }
  Snacks: { hi: नाश्ता, mr: नाश्ता, ta: சிற்றுண்டி }
  cup: { hi: कप, mr: कप, ta: கப் }
