name: Cement rings and poles
aliases: precast, jali, well ring, fencing pole, gamla, RCC
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# set', other: '# sets' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15000 }
  - { units: 2, ownerPay: 19500 }

assets:
  - { name: Moulds, kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: Concrete mixer, kind: machinery, rate: 55000, first: 1 }
  - { name: Vibrating table, kind: machinery, rate: 30000, first: 1, each: 1 }
  - { name: Water tank and pump, kind: machinery, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Well ring, unit: piece, price: 650, cost: 370, per: month, first: 75, each: 65 }
  - { name: Fence post or ventilator, unit: piece, price: 290, cost: 180, per: month, first: 220, each: 190 }
staff:
  - { name: Worker, pay: 11500, first: 1, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 2000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1000, each: 800 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 600 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 25, debtors: 10, creditors: 7 }
loan: { months: 60 }

nature: well rings, fence posts and ventilators
market: Farmers, masons and families who are building buy them at the yard.
process: >-
  Wire is tied and set in a mould. Concrete is poured, vibrated, and cured with water for two
  weeks.
risks: >-
  Goods are cured fully and loaded with care, and breakage is allowed for. Building slows in the
  rains.
licences: [shop]
questions: [builders, villages, rivals]

words:
  Cement rings and poles: { hi: 'सीमेंट रिंग, जाली और खंभे', mr: 'सिमेंट रिंग, जाळी व खांब', ta: 'சிமெண்ட் உறை, தூண்கள்' }
  Moulds: { hi: साँचे, mr: साचे, ta: அச்சுகள் }
  Concrete mixer: { hi: कंक्रीट मिक्सर, mr: काँक्रीट मिक्सर, ta: கான்கிரீட் கலவை இயந்திரம் }
  Vibrating table: { hi: वाइब्रेटर टेबल, mr: व्हायब्रेटर टेबल, ta: அதிர்வு மேசை }
  Well ring: { hi: कुएँ की रिंग, mr: विहिरीची रिंग, ta: கிணற்று உறை }
  Fence post or ventilator: { hi: बाड़ का खंभा या जाली, mr: कुंपणाचा खांब किंवा जाळी, ta: 'வேலித் தூண், ஜாலி' }
