name: Curd and buttermilk making
aliases: dahi, yoghurt, chaas, lassi, thayir, milk products
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# litres of milk a day', count: 150 }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 18000 }
  - { units: 2, ownerPay: 26000 }
  - { units: 3, ownerPay: 30000 }

assets:
  - { name: Milk boiling kettle, kind: machinery, rate: 85000, first: 1, each: 0.5 }
  - { name: Incubator and cup sealer, kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: Refrigerator, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: Milk tester and cans, kind: machinery, rate: 50000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Curd, unit: kg, price: 68, cost: 52, per: month, first: 3300, each: 2800 }
  - { name: Buttermilk, unit: litre, price: 32, cost: 19, per: month, first: 1100, each: 900 }
staff:
  - { name: Worker, pay: 10000, first: 1, each: 1 }
  - { name: Delivery person, pay: 11000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 2000 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 4500, each: 3800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 4500, each: 3600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 6000, each: 6000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 800, each: 800 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 400 }

days: { stock: 2, debtors: 6, creditors: 5 }
loan: { months: 60 }

nature: set curd and buttermilk, in cups and pouches
market: Grocers, eateries and caterers buy them. Summer is the peak.
process: >-
  Milk is tested, heated, cooled and cultured. It is set in a warm cabinet, chilled and delivered.
risks: Curd sours if it warms, so it travels in insulated boxes. Output follows standing orders.
licences: [shop, fssai, packs]
questions: [buyers, supply, rivals]

words:
  Curd and buttermilk making: { hi: दही और छाछ उद्योग, mr: दही व ताक उद्योग, ta: 'தயிர், மோர் தயாரிப்பு' }
  '# litres of milk a day': { hi: 'रोज़ # लीटर दूध', mr: 'रोज # लिटर दूध', ta: 'தினம் # லிட்டர் பால்' }
  Milk boiling kettle: { hi: दूध उबालने की मशीन, mr: दूध उकळण्याचे मशीन, ta: பால் காய்ச்சும் இயந்திரம் }
  Incubator and cup sealer: { hi: इनक्यूबेटर और कप सीलर, mr: इन्क्युबेटर व कप सीलर, ta: 'இன்குபேட்டர், கப் சீலர்' }
  Milk tester and cans: { hi: दूध जाँचने की मशीन और कैन, mr: दूध तपासणी यंत्र व कॅन, ta: 'பால் சோதனைக் கருவி, கேன்கள்' }
  Curd: { hi: दही, mr: दही, ta: தயிர் }
  Buttermilk: { hi: छाछ, mr: ताक, ta: மோர் }
