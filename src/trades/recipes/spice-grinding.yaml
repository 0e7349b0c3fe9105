name: Spice grinding
aliases: masala, haldi, mirchi, chilli powder, turmeric, हल्दी, मिर्च, மிளகாய்த் தூள்
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 11500 }
  - { units: 2, ownerPay: 15000 }
  - { units: 4, ownerPay: 13000 }

assets:
  - { name: Pulveriser with sieve, kind: machinery, rate: 75000, first: 1, each: 1 }
  - { name: Roaster and blender, kind: machinery, rate: 50000, first: 1, each: 0.5 }
  - { name: Scale and sealing machine, kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Pouch filling machine, kind: machinery, rate: 60000, first: 0, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 22000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Ground spices, unit: kg, price: 270, cost: 212, per: month, first: 480, each: 400 }
  - { name: Blended masala, unit: kg, price: 560, cost: 390, per: month, first: 100, each: 80 }
staff:
  - { name: Worker, pay: 9500, first: 1, each: 1 }
  - { name: Salesperson, pay: 13000, first: 0, each: 0.34 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 1600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 2000 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 500 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 18, debtors: 12, creditors: 7 }
loan: { months: 60 }

nature: ground chilli, turmeric and masalas, in packs
market: Grocers, eateries and households buy them.
process: Whole spices are cleaned, dried, roasted where needed, ground, blended and packed.
risks: >-
  Prices of spices swing, so buying is spread over the year. Batches are tested, and workers wear
  masks.
licences: [shop, fssai, packs]
questions: [buyers, supply, rivals]

words:
  Spice grinding: { hi: मसाला उद्योग, mr: मसाला उद्योग, ta: மசாலா தயாரிப்பு }
  Pulveriser with sieve: { hi: छलनी के साथ पल्वराइज़र, mr: चाळणीसह पल्व्हरायझर, ta: சல்லடையுடன் பொடியாக்கி }
  Roaster and blender: { hi: रोस्टर और ब्लेंडर, mr: रोस्टर व ब्लेंडर, ta: 'வறுப்பான், கலப்பான்' }
  Pouch filling machine: { hi: पाउच भरने की मशीन, mr: पाउच भरण्याचे मशीन, ta: பாக்கெட் நிரப்பும் இயந்திரம் }
  Ground spices: { hi: पिसे मसाले, mr: दळलेले मसाले, ta: மசாலாத் தூள் }
  Blended masala: { hi: मिक्स मसाला, mr: मिश्र मसाला, ta: கலவை மசாலா }
  Salesperson: { hi: सेल्समैन, mr: विक्रेता, ta: விற்பனையாளர் }
