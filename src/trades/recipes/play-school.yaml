name: Play school and day care
aliases: preschool, creche, kindergarten, balwadi, क्रेच, பிளே ஸ்கூல்
group: services
activity: service
industry: Education
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# classroom', other: '# classrooms' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 2, ownerPay: 11000 }
  - { units: 3, ownerPay: 17000 }
  - { units: 4, ownerPay: 15000 }

assets:
  - { name: Children’s furniture, kind: furniture, rate: 28000, first: 1, each: 1 }
  - { name: Toys and teaching aids, kind: machinery, rate: 20000, first: 1, each: 1 }
  - { name: Slide and swings, kind: machinery, rate: 40000, first: 1 }
  - { name: 'Painting, cameras and water filter', kind: furniture, rate: 45000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 15000, first: 1 }
products:
  - { name: School fees, unit: monthly fee, price: 1600, cost: 130, per: year, first: 220, each: 190 }
staff:
  - { name: Teacher, pay: 10000, first: 0, each: 1 }
  - { name: Helper, pay: 9000, first: 0.5, each: 0.5 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 600, each: 400 }
  - { name: Advertising, kind: selling, basis: monthly, first: 800, each: 200 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 300 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 0, debtors: 15, creditors: 0 }
loan: { months: 60 }

nature: early learning and day care for children of two to five
market: Parents live within about 2 km. Fees are counted for eleven months of the year.
process: >-
  Children attend in small groups for play, stories and early learning, and are handed over only
  to named adults.
risks: >-
  Safety comes first: the rooms are on the ground floor, with cameras and checked staff.
  Admissions come once a year, so the school opens before the session.
licences: [shop, preschool]
questions: [homes, rivals, edge]

words:
  Play school and day care: { hi: प्ले स्कूल और डे केयर, mr: बालवाडी व पाळणाघर, ta: 'மழலையர் பள்ளி, காப்பகம்' }
  '# classroom': { hi: '# कक्षा', mr: '# वर्गखोली', ta: '# வகுப்பறை' }
  '# classrooms': { hi: '# कक्षाएँ', mr: '# वर्गखोल्या', ta: '# வகுப்பறைகள்' }
  Children’s furniture: { hi: बच्चों का फ़र्नीचर, mr: मुलांचे फर्निचर, ta: குழந்தைகள் மரச்சாமான் }
  Toys and teaching aids: { hi: खिलौने और पढ़ाई का सामान, mr: खेळणी व शैक्षणिक साहित्य, ta: 'பொம்மைகள், கற்றல் கருவிகள்' }
  Slide and swings: { hi: फिसलपट्टी और झूले, mr: घसरगुंडी व झोके, ta: 'சறுக்கு, ஊஞ்சல்' }
  Painting, cameras and water filter: { hi: 'पुताई, कैमरे और वॉटर फ़िल्टर', mr: 'रंगकाम, कॅमेरे व वॉटर फिल्टर', ta: 'வண்ணம், கேமரா, நீர் வடிகட்டி' }
  School fees: { hi: स्कूल की फ़ीस, mr: शाळेची फी, ta: பள்ளிக் கட்டணம் }
