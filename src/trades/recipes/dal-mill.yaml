name: Mini dal mill
aliases: daal, pulses, toor, arhar, paruppu
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 16000 }

assets:
  - { name: Dal mill with grader, kind: machinery, rate: 240000, first: 1, each: 1 }
  - { name: Dryer, kind: machinery, rate: 70000, first: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 18000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 40000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Dal, unit: kg, price: 115, cost: 101, per: month, first: 2400 }
  - { name: Milling for farmers, unit: kg, price: 9, cost: 1, per: month, first: 3600 }
  - { name: Husk and broken dal, unit: kg, price: 20, cost: 0, per: month, first: 700 }
staff:
  - { name: Worker, pay: 10000, first: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 5500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1500 }
  - { name: Insurance, kind: other, basis: monthly, first: 400 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900 }

days: { stock: 18, debtors: 10, creditors: 5 }
loan: { months: 60 }

nature: cleaning and splitting of pulses
market: Grocers and hostels buy the dal, and farmers bring their own pulses for milling.
process: >-
  Pulses are cleaned, scratched, oiled, dried and split. The dal is graded and packed, and the
  husk is sold as feed.
risks: The price of pulses swings, so little is held, and milling for farmers gives a steady fee.
licences: [shop, fssai, pollution, weights]
questions: [buyers, supply, villages]

words:
  Mini dal mill: { hi: मिनी दाल मिल, mr: मिनी डाळ मिल, ta: சிறு பருப்பு ஆலை }
  Dal mill with grader: { hi: ग्रेडर के साथ दाल मिल, mr: ग्रेडरसह डाळ मिल, ta: தரம் பிரிப்பானுடன் பருப்பு ஆலை }
  Dal: { hi: दाल, mr: डाळ, ta: பருப்பு }
  Milling for farmers: { hi: किसानों की दाल दलाई, mr: शेतकऱ्यांची डाळ भरडणे, ta: விவசாயிகளுக்கு அரைத்தல் }
  Husk and broken dal: { hi: चूनी और छिलका, mr: चुणी व टरफल, ta: 'பொட்டு, குருணை' }
