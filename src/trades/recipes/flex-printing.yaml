name: Flex printing
aliases: banner, signboard, hoarding, vinyl, बैनर, बॅनर, பேனர்
group: services
activity: service
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the printer’s price. The
    other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 16000 }

assets:
  - { name: Flex printer, kind: machinery, rate: 775000, first: 1, each: 1 }
  - { name: Computer, kind: computers, rate: 55000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 45000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 30000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 15000, first: 1 }
products:
  - { name: Flex banner, unit: sq ft, price: 10, cost: 4.8, per: month, first: 15000 }
  - { name: Vinyl print or framed board, unit: sq ft, price: 40, cost: 20, per: month, first: 1500 }
staff:
  - { name: Designer, pay: 14000, first: 1 }
  - { name: Helper, pay: 10000, first: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 5000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 5000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 450 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1500 }

days: { stock: 20, debtors: 20, creditors: 10 }
loan: { months: 60 }

nature: banners, boards and signs
market: >-
  Customers are shops, schools, families holding functions, and smaller printers who pass on their
  orders.
process: >-
  A design is approved by the customer and printed on flex or vinyl, then trimmed, eyeleted or
  mounted on a frame.
risks: >-
  Some towns restrict PVC flex, so the printer also takes fabric. Political and event orders are
  paid in advance.
licences: [shop]
questions: [orders, rivals, season]

words:
  Flex printing: { hi: फ़्लेक्स प्रिंटिंग, mr: फ्लेक्स प्रिंटिंग, ta: ஃபிளெக்ஸ் பிரிண்டிங் }
  Flex printer: { hi: फ़्लेक्स प्रिंटर, mr: फ्लेक्स प्रिंटर, ta: ஃபிளெக்ஸ் பிரிண்டர் }
  Flex banner: { hi: फ़्लेक्स बैनर, mr: फ्लेक्स बॅनर, ta: ஃபிளெக்ஸ் பேனர் }
  Vinyl print or framed board: { hi: विनाइल प्रिंट या फ़्रेम वाला बोर्ड, mr: व्हिनाइल प्रिंट किंवा फ्रेमचा बोर्ड, ta: 'வினைல் பிரிண்ட், சட்டப் பலகை' }
  Designer: { hi: डिज़ाइनर, mr: डिझायनर, ta: வடிவமைப்பாளர் }
  sq ft: { hi: वर्ग फ़ुट, mr: चौरस फूट, ta: சதுர அடி }
