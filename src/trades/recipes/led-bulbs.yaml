name: LED bulb assembly
aliases: LED lights, lamp
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 2, ownerPay: 18000 }

assets:
  - { name: Crimping and soldering tools, kind: machinery, rate: 16000, first: 1, each: 1 }
  - { name: Workbench, kind: furniture, rate: 8000, first: 1, each: 1 }
  - { name: Test panel and meters, kind: machinery, rate: 45000, first: 1 }
  - { name: Laser marking machine, kind: machinery, rate: 130000, first: 1 }
  - { name: BIS testing and registration, kind: preliminary, rate: 110000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: 'LED bulb, 9 W', unit: piece, price: 45, cost: 31, per: month, first: 2800, each: 2400 }
staff:
  - { name: Worker, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Warranty replacements, kind: selling, basis: percentOfSales, first: 5 }
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 700, each: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 1700 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 200 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 250 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 18, debtors: 18, creditors: 7 }
loan: { months: 60 }

nature: LED bulbs assembled from bought parts
market: Electrical shops and wholesalers buy them.
process: >-
  The driver and LED board are fitted and soldered, and the cap is crimped. Each bulb is run on
  test, marked and boxed.
risks: >-
  Bulbs returned under warranty are allowed for. Bulbs cannot be sold before BIS registration,
  whose testing is in the cost.
licences: [shop, bis, packs]
questions: [buyers, supply, rivals]

words:
  LED bulb assembly: { hi: एलईडी बल्ब उद्योग, mr: एलईडी बल्ब उद्योग, ta: எல்இடி பல்பு தயாரிப்பு }
  Crimping and soldering tools: { hi: क्रिम्पिंग और सोल्डरिंग के औज़ार, mr: क्रिम्पिंग व सोल्डरिंगची साधने, ta: 'கிரிம்பிங், சால்டரிங் கருவிகள்' }
  Test panel and meters: { hi: टेस्ट पैनल और मीटर, mr: टेस्ट पॅनल व मीटर, ta: 'சோதனைப் பலகை, மீட்டர்கள்' }
  Laser marking machine: { hi: लेज़र मार्किंग मशीन, mr: लेझर मार्किंग मशीन, ta: லேசர் குறியிடும் இயந்திரம் }
  BIS testing and registration: { hi: BIS जाँच और रजिस्ट्रेशन, mr: BIS चाचणी व नोंदणी, ta: 'BIS சோதனை, பதிவு' }
  LED bulb, 9 W: { hi: 'एलईडी बल्ब, 9 वॉट', mr: 'एलईडी बल्ब, 9 वॅट', ta: 'எல்இடி பல்பு, 9 வாட்' }
  Warranty replacements: { hi: वारंटी में बदलना, mr: वॉरंटीत बदलून देणे, ta: உத்தரவாத மாற்றுகள் }
