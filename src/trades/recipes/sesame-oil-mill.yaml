name: Oil mill
aliases: >-
  tel ghani, kachi ghani, cold pressed, expeller, mustard, groundnut, sesame, chekku, कोल्हू,
  सरसों, लाकडी घाणा
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 26500 }
  - { units: 4, ownerPay: 35000 }

assets:
  - { name: Cold press with motor, kind: machinery, rate: 175000, first: 1, each: 1 }
  - { name: Filter and steel tanks, kind: machinery, rate: 40000, first: 1, each: 0.5 }
  - { name: Scale and sealing machine, kind: machinery, rate: 14000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Groundnut oil, unit: litre, price: 290, cost: 250, per: month, first: 450, each: 350 }
  - { name: Sesame oil, unit: litre, price: 420, cost: 340, per: month, first: 130, each: 95 }
  - { name: Oil cake, unit: kg, price: 35, cost: 0, per: month, first: 750, each: 580 }
staff:
  - { name: Worker, pay: 10000, first: 1, each: 1 }
  - { name: Salesperson, pay: 13000, first: 0, each: 0.34 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 2000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 3000, each: 2600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 2000 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 1.5 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1000, each: 900 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 250 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 400 }

days: { stock: 15, debtors: 7, creditors: 5 }
loan: { months: 60 }

nature: cold-pressed groundnut and sesame oil, and oil cake
market: Households and grocers buy the oil, and dairy farmers the cake.
process: >-
  Seed is cleaned, dried and pressed. The oil is settled, filtered and bottled, and the cake is
  bagged.
risks: >-
  Seed is most of the cost, so the oil’s price follows it. Seed is tested for moisture and mould
  before it is bought.
licences: [shop, fssai, packs]
questions: [buyers, supply, rivals]

words:
  Oil mill: { hi: तेल मिल, mr: तेल घाणा, ta: எண்ணெய் செக்கு }
  Cold press with motor: { hi: मोटर वाली घानी, mr: मोटरचा घाणा, ta: மோட்டார் செக்கு }
  Filter and steel tanks: { hi: फ़िल्टर और स्टील की टंकियाँ, mr: फिल्टर व स्टीलच्या टाक्या, ta: 'வடிகட்டி, ஸ்டீல் தொட்டிகள்' }
  Groundnut oil: { hi: मूँगफली का तेल, mr: शेंगदाणा तेल, ta: கடலை எண்ணெய் }
  Sesame oil: { hi: तिल का तेल, mr: तिळाचे तेल, ta: நல்லெண்ணெய் }
  Oil cake: { hi: खली, mr: पेंड, ta: புண்ணாக்கு }
  Salesperson: { hi: सेल्समैन, mr: विक्रेता, ta: விற்பனையாளர் }
