name: Paneer and khoa making
aliases: mawa, khoya, khawa, milk products, मावा, பால்கோவா
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# litres of milk a day', count: 200 }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 13000 }
  - { units: 2, ownerPay: 18500 }
  - { units: 3, ownerPay: 23500 }

assets:
  - { name: Milk boiling kettle, kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Paneer press, kind: machinery, rate: 22000, first: 1, each: 0.5 }
  - { name: Deep freezer, kind: machinery, rate: 32000, first: 1, each: 1 }
  - { name: Milk tester and cans, kind: machinery, rate: 50000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Paneer, unit: kg, price: 360, cost: 304, per: month, first: 700, each: 620 }
  - { name: Khoa, unit: kg, price: 340, cost: 260, per: month, first: 300, each: 260 }
staff:
  - { name: Worker, pay: 10000, first: 1, each: 1 }
  - { name: Delivery person, pay: 11000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 2000 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 11000, each: 9700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2500, each: 2000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 5000, each: 3500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 800, each: 800 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 800 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 400 }

days: { stock: 2, debtors: 7, creditors: 5 }
loan: { months: 60 }

nature: fresh paneer and khoa
market: Eateries, caterers and sweet shops buy them daily.
process: >-
  Milk is tested and heated. For paneer it is curdled, pressed and chilled, and for khoa it is
  boiled down.
risks: >-
  Milk is nearly all the cost, so every can is tested for fat. Goods are kept cold and sold within
  two days.
licences: [shop, fssai, weights]
questions: [buyers, supply, rivals]

words:
  Paneer and khoa making: { hi: पनीर और खोया उद्योग, mr: पनीर व खवा उद्योग, ta: 'பனீர், கோவா தயாரிப்பு' }
  '# litres of milk a day': { hi: 'रोज़ # लीटर दूध', mr: 'रोज # लिटर दूध', ta: 'தினம் # லிட்டர் பால்' }
  Milk boiling kettle: { hi: दूध उबालने की मशीन, mr: दूध उकळण्याचे मशीन, ta: பால் காய்ச்சும் இயந்திரம் }
  Paneer press: { hi: पनीर प्रेस, mr: पनीर प्रेस, ta: பனீர் அழுத்தி }
  Milk tester and cans: { hi: दूध जाँचने की मशीन और कैन, mr: दूध तपासणी यंत्र व कॅन, ta: 'பால் சோதனைக் கருவி, கேன்கள்' }
  Paneer: { hi: पनीर, mr: पनीर, ta: பனீர் }
  Khoa: { hi: खोया, mr: खवा, ta: கோவா }
