name: Cloud kitchen
aliases: online food delivery, Swiggy, Zomato, takeaway, biryani, parcel, बिरयानी, பிரியாணி
group: food
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# stove', other: '# stoves' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 16500 }

assets:
  - { name: Gas range, kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Chimney and steel tables, kind: machinery, rate: 50000, first: 1, each: 1 }
  - { name: Deep freezer, kind: machinery, rate: 28000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 25000, first: 1, each: 1 }
  - { name: Vessels and utensils, kind: machinery, rate: 25000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Delivery order, unit: order, price: 250, cost: 92, per: month, first: 620, each: 480 }
staff:
  - { name: Cook, pay: 15000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000, each: 2500 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 28 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 5500, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 1200 }
  - { name: Advertising, kind: selling, basis: monthly, first: 2500, each: 1500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 300 }

days: { stock: 7, debtors: 7, creditors: 3 }
loan: { months: 60 }

nature: meals cooked for delivery apps and takeaway
market: Customers order through delivery apps from within about 5 km.
process: >-
  A short menu is prepared ahead, finished to order and sealed for the app’s rider. The apps pay
  weekly, less their commission.
risks: >-
  Commission and discounts take over a quarter of sales, and are allowed for. Ratings are guarded
  by a short menu and careful packing.
licences: [shop, fssai, fire]
questions: [offices, rivals, edge]

words:
  Cloud kitchen: { hi: क्लाउड किचन, mr: क्लाउड किचन, ta: கிளவுட் கிச்சன் }
  Chimney and steel tables: { hi: चिमनी और स्टील की मेज़ें, mr: चिमणी व स्टीलची टेबले, ta: 'புகைபோக்கி, ஸ்டீல் மேசைகள்' }
  Delivery order: { hi: डिलीवरी का ऑर्डर, mr: डिलिव्हरीची ऑर्डर, ta: டெலிவரி ஆர்டர் }
