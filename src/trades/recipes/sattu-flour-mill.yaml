name: Sattu and besan mill
aliases: gram flour, chana, sathu maavu, चना
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 22000 }

assets:
  - { name: Roaster, kind: machinery, rate: 65000, first: 1, each: 1 }
  - { name: Pulveriser with sieve, kind: machinery, rate: 80000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 15000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Sattu, unit: kg, price: 130, cost: 98, per: month, first: 900, each: 750 }
  - { name: Besan, unit: kg, price: 102, cost: 86, per: month, first: 1000, each: 800 }
staff:
  - { name: Worker, pay: 9500, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2500, each: 2000 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 1800, each: 1500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 2000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 200 }

days: { stock: 12, debtors: 10, creditors: 5 }
loan: { months: 60 }

nature: roasted gram flour and besan, in packs
market: Grocers, sweet makers and snack stalls buy it. Sattu sells most in summer.
process: Gram is cleaned, roasted for sattu, husked, ground, sieved and packed.
risks: >-
  Gram’s price moves, so prices are revised with it. Flour is made in small lots, since it does
  not keep long.
licences: [shop, fssai, packs]
questions: [buyers, supply, rivals]

words:
  Sattu and besan mill: { hi: सत्तू और बेसन मिल, mr: सत्तू व बेसन गिरणी, ta: 'சத்து மாவு, கடலை மாவு ஆலை' }
  Roaster: { hi: भूनने की मशीन, mr: भाजण्याचे मशीन, ta: வறுக்கும் இயந்திரம் }
  Pulveriser with sieve: { hi: छलनी के साथ पल्वराइज़र, mr: चाळणीसह पल्व्हरायझर, ta: சல்லடையுடன் பொடியாக்கி }
  Sattu: { hi: सत्तू, mr: सत्तू, ta: சத்து மாவு }
  Besan: { hi: बेसन, mr: बेसन, ta: கடலை மாவு }
