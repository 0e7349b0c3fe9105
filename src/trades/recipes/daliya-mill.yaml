name: Daliya mill
aliases: dalia, broken wheat, lapsi, rava, लापशी
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the prices of the machines.
    The other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 13000 }

assets:
  - { name: Grinder, kind: machinery, rate: 350000, first: 1, each: 1 }
  - { name: 'Screens, pans and drive parts', kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Packing machine, kind: machinery, rate: 20000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 50000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 15000, first: 1 }
products:
  - { name: Daliya, unit: kg, price: 44, cost: 34, per: month, first: 10500 }
staff:
  - { name: Worker, pay: 10500, first: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 8000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 10000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2000 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 600 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000 }

days: { stock: 12, debtors: 12, creditors: 7 }
loan: { months: 60 }

nature: broken wheat, in packs
market: Grocers, wholesalers and institutional kitchens buy it.
process: >-
  Wheat is cleaned, broken, sieved into grades and packed. Bran and fines are sold as feed, and
  lower the cost of the wheat.
risks: >-
  Wheat’s price moves with the season, and prices are revised with it. Stock is kept dry and
  turned quickly.
licences: [shop, fssai, pollution, packs]
questions: [buyers, supply, rivals]

words:
  Daliya mill: { hi: दलिया मिल, mr: दलिया गिरणी, ta: கோதுமை ரவை ஆலை }
  Grinder: { hi: ग्राइंडर, mr: ग्राइंडर, ta: அரவை இயந்திரம் }
  Screens, pans and drive parts: { hi: 'छलनियाँ, पैन और ड्राइव के पुर्ज़े', mr: 'चाळण्या, पॅन व ड्राइव्हचे भाग', ta: 'சல்லடைகள், தட்டுகள், இயக்கிப் பாகங்கள்' }
  Packing machine: { hi: पैकिंग मशीन, mr: पॅकिंग मशीन, ta: பேக்கிங் இயந்திரம் }
  Daliya: { hi: दलिया, mr: दलिया, ta: கோதுமை ரவை }
