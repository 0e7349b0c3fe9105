name: Bakery
aliases: bread, rusk, biscuit, toast, pav, khari, ब्रेड, बिस्कुट, पाव, ரொட்டி
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# oven', other: '# ovens' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 22500 }
  - { units: 3, ownerPay: 27000 }

assets:
  - { name: Deck oven, kind: machinery, rate: 130000, first: 1, each: 1 }
  - { name: Dough mixer, kind: machinery, rate: 60000, first: 1, each: 0.5 }
  - { name: Slicer and sealer, kind: machinery, rate: 38000, first: 1 }
  - { name: 'Trays, tins and racks', kind: machinery, rate: 40000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Bread or buns, unit: packet, price: 30, cost: 18, per: month, first: 3400, each: 2900 }
  - { name: Rusks and biscuits, unit: kg, price: 160, cost: 92, per: month, first: 620, each: 520 }
staff:
  - { name: Baker, pay: 15000, first: 1, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000, each: 3000 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 9000, each: 7500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 1400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 4000, each: 3400 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1000, each: 800 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 10, debtors: 7, creditors: 7 }
loan: { months: 60 }

nature: bread, buns, rusks and biscuits
market: Tea stalls and grocers take daily supplies, and households buy at the counter.
process: >-
  Dough is mixed, shaped, proved and baked. Rusks are sliced and baked again. Goods are cooled,
  packed and delivered each morning.
risks: >-
  Bread keeps for only days, so baking follows standing orders and returns are allowed for. The
  oven is serviced regularly.
licences: [shop, fssai, packs, fire]
questions: [buyers, rivals, supply]

words:
  Bakery: { hi: बेकरी, mr: बेकरी, ta: பேக்கரி }
  '# oven': { hi: '# ओवन', mr: '# ओव्हन', ta: '# அவன் அடுப்பு' }
  '# ovens': { hi: '# ओवन', mr: '# ओव्हन', ta: '# அவன் அடுப்புகள்' }
  Deck oven: { hi: डेक ओवन, mr: डेक ओव्हन, ta: டெக் அவன் }
  Dough mixer: { hi: आटा गूँधने की मशीन, mr: पीठ मळण्याचे मशीन, ta: மாவு பிசையும் இயந்திரம் }
  Slicer and sealer: { hi: स्लाइसर और सीलर, mr: स्लायसर व सीलर, ta: 'ஸ்லைசர், சீலர்' }
  Trays, tins and racks: { hi: 'ट्रे, साँचे और रैक', mr: 'ट्रे, साचे व रॅक', ta: 'தட்டுகள், அச்சுகள், அடுக்குகள்' }
  Bread or buns: { hi: ब्रेड या बन, mr: ब्रेड किंवा पाव, ta: 'ரொட்டி, பன்' }
  Rusks and biscuits: { hi: रस्क और बिस्कुट, mr: टोस्ट व बिस्किटे, ta: 'ரஸ்க், பிஸ்கட்' }
  Baker: { hi: बेकरी कारीगर, mr: बेकरी कारागीर, ta: பேக்கரி மாஸ்டர் }
  packet: { hi: पैकेट, mr: पाकीट, ta: பாக்கெட் }
