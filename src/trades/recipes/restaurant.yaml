name: Dhaba or small restaurant
aliases: hotel, bhojanalaya, canteen, eatery, unavagam, होटल, भोजनालय, உணவு விடுதி, ஹோட்டல்
group: food
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# seats', count: 16 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 19000 }
  - { units: 2, ownerPay: 25500 }
  - { units: 3, ownerPay: 31000 }

assets:
  - { name: Gas range, kind: machinery, rate: 25000, first: 1, each: 0.5 }
  - { name: Vessels and utensils, kind: machinery, rate: 28000, first: 1, each: 1 }
  - { name: Table with four chairs, kind: furniture, rate: 7000, first: 4, each: 4 }
  - { name: Refrigerator, kind: machinery, rate: 28000, first: 1 }
  - { name: Mixer and grinder, kind: machinery, rate: 16000, first: 1 }
  - { name: Interior work, kind: furniture, rate: 30000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 21000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Meal, unit: meal, price: 90, cost: 44, per: month, first: 1050, each: 900 }
  - { name: Breakfast, unit: plate, price: 40, cost: 18, per: month, first: 1150, each: 900 }
staff:
  - { name: Cook, pay: 15000, first: 1, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7000, each: 5000 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 8000, each: 6000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1800, each: 1200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 500 }

days: { stock: 6, debtors: 0, creditors: 4 }
loan: { months: 60 }

nature: vegetarian meals and breakfast
market: Customers are workers, travellers and visitors to the market.
process: >-
  Vegetables and milk are bought daily. Meals are cooked in batches and served at table, and the
  kitchen is washed each night.
risks: >-
  The menu is short, to limit waste, and the owner can stand in for the cook. No liquor is served.
licences: [shop, fssai, fire]
questions: [place, offices, rivals]

words:
  Dhaba or small restaurant: { hi: ढाबा या छोटा रेस्टोरेंट, mr: ढाबा किंवा छोटे हॉटेल, ta: சிறு உணவகம் }
  '# seats': { hi: '# सीटें', mr: '# आसने', ta: '# இருக்கைகள்' }
  Table with four chairs: { hi: मेज़ और चार कुर्सियाँ, mr: टेबल व चार खुर्च्या, ta: 'மேசை, நான்கு நாற்காலிகள்' }
  Breakfast: { hi: सुबह का नाश्ता, mr: न्याहारी, ta: காலை உணவு }
