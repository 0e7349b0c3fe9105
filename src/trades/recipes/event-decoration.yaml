name: Wedding and party decoration
aliases: >-
  decorator, stage, flower decoration, balloon, event management, sajawat, डेकोरेशन, டெக்கரேஷன்
group: services
activity: service
industry: Entertainment
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# set', other: '# sets' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 18000 }

assets:
  - { name: Stage frames and backdrops, kind: machinery, rate: 60000, first: 1, each: 1 }
  - { name: Artificial flowers and props, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: Stage sofa and lights, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Wedding or large function, unit: event, price: 20000, cost: 6000, per: year, first: 22, each: 20 }
  - { name: Small function, unit: event, price: 3500, cost: 1100, per: year, first: 54, each: 45 }
staff:
  - { name: Helper, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 1000 }
  - { name: Day labour, kind: other, basis: percentOfSales, first: 14 }
  - { name: Transport and delivery, kind: selling, basis: percentOfSales, first: 8 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1800, each: 1800 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 5, debtors: 7, creditors: 0 }
loan: { months: 60 }

nature: stage, flower and balloon decoration
market: >-
  Customers are families holding weddings, birthdays and naming ceremonies, often sent by halls
  and tent houses.
process: >-
  A design is chosen from photographs and booked with an advance. Fresh flowers are bought on the
  day, and frames and drapes are reused.
risks: >-
  Flowers cost most when demand peaks, so quotations allow for it. Drapes are renewed each year as
  fashions change.
licences: [shop]
questions: [orders, rivals, season]

words:
  Wedding and party decoration: { hi: शादी और पार्टी की सजावट, mr: लग्न व समारंभ सजावट, ta: 'திருமண, விழா அலங்காரம்' }
  Stage frames and backdrops: { hi: स्टेज के फ़्रेम और पर्दे, mr: स्टेजच्या फ्रेम व पडदे, ta: 'மேடைச் சட்டங்கள், பின்திரைகள்' }
  Artificial flowers and props: { hi: नकली फूल और सजावटी सामान, mr: कृत्रिम फुले व सजावटीचे साहित्य, ta: 'செயற்கைப் பூக்கள், அலங்காரப் பொருட்கள்' }
  Stage sofa and lights: { hi: स्टेज का सोफ़ा और लाइटें, mr: स्टेजचा सोफा व लाइट, ta: 'மேடை சோஃபா, விளக்குகள்' }
