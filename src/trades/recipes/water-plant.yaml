name: Drinking water plant
aliases: RO water jar, water can, pani, mineral water, पानी, தண்ணீர் கேன்
group: services
activity: service
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# jars a day', count: 100 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 11500 }
  - { units: 2, ownerPay: 26500 }
  - { units: 3, ownerPay: 35000 }

assets:
  - { name: 'RO plant, 1,000 litres an hour', kind: machinery, rate: 160000, first: 1 }
  - { name: Chiller and tanks, kind: machinery, rate: 90000, first: 1, each: 0.5 }
  - { name: Water jar, kind: machinery, rate: 350, first: 220, each: 220 }
  - { name: Electric loader, kind: vehicles, rate: 160000, first: 1, each: 0.5 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 20000, first: 1 }
products:
  - { name: 'Jar of water, 20 litres', unit: jar, price: 25, cost: 2, per: month, first: 2800, each: 2600 }
staff:
  - { name: Delivery person, pay: 11000, first: 1, each: 1 }
  - { name: Helper, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 7000, each: 6000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 4000, each: 3500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 2500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 4 }
  - { name: Insurance, kind: other, basis: monthly, first: 250, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1200, each: 300 }

days: { stock: 5, debtors: 20, creditors: 0 }
loan: { months: 60 }

nature: purified, chilled water delivered in returnable jars
market: Customers are shops, offices, homes and functions within about 5 km.
process: >-
  Water is filtered, passed through reverse osmosis, chilled and filled into washed jars, which
  are delivered daily and collected.
risks: >-
  The water is tested regularly and filters are changed on time. Demand falls in winter. Sealed
  packs would need further licences and a laboratory, which this plan does not include.
licences: [shop, fssai, groundwater]
questions: [offices, homes, rivals]

words:
  Drinking water plant: { hi: आरओ वॉटर प्लांट, mr: आरओ पाणी प्लांट, ta: குடிநீர் சுத்திகரிப்பு நிலையம் }
  '# jars a day': { hi: 'रोज़ # जार', mr: 'रोज # जार', ta: 'தினம் # கேன்கள்' }
  RO plant, 1,000 litres an hour:
    { hi: 'आरओ प्लांट, 1,000 लीटर प्रति घंटा', mr: 'आरओ प्लांट, ताशी 1,000 लिटर', ta: 'ஆர்ஓ இயந்திரம், மணிக்கு 1,000 லிட்டர்' }
  Chiller and tanks: { hi: चिलर और टंकियाँ, mr: चिलर व टाक्या, ta: 'குளிரூட்டி, தொட்டிகள்' }
  Water jar: { hi: पानी का जार, mr: पाण्याचा जार, ta: தண்ணீர் கேன் }
  Electric loader: { hi: ई-लोडर, mr: ई-लोडर, ta: மின் சரக்கு வண்டி }
  Jar of water, 20 litres: { hi: 'पानी का जार, 20 लीटर', mr: 'पाण्याचा जार, 20 लिटर', ta: 20 லிட்டர் தண்ணீர் கேன் }
  jar: { hi: जार, mr: जार, ta: கேன் }
