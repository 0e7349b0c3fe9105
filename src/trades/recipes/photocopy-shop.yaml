name: Photocopy and typing shop
aliases: xerox, zerox, photostat, DTP, lamination, binding, printout, ज़ेरॉक्स, फ़ोटोस्टेट, நகலகம்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 18000 }

assets:
  - { name: Photocopier, kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Computer and printer, kind: computers, rate: 52000, first: 1 }
  - { name: Laminator and binder, kind: machinery, rate: 9000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 15000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Photocopy, unit: page, price: 2, cost: 0.85, per: month, first: 13000, each: 10000 }
  - { name: Typing and colour prints, unit: page, price: 20, cost: 3, per: month, first: 550, each: 350 }
  - { name: Lamination or binding, unit: piece, price: 35, cost: 10, per: month, first: 180, each: 110 }
staff:
  - { name: Helper, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1400, each: 900 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1200, each: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 100 }

days: { stock: 25, debtors: 5, creditors: 0 }
loan: { months: 60 }

nature: copies, prints, typing, lamination and binding
market: Customers are students and visitors to nearby offices and courts.
process: >-
  Papers are copied, typed or printed while the customer waits, and are laminated or bound on
  request.
risks: >-
  A service contract keeps the copier running. Typing and binding add to thin margins on copies.
licences: [shop]
questions: [offices, rivals, place]

words:
  Photocopy and typing shop: { hi: फ़ोटोकॉपी और टाइपिंग, mr: झेरॉक्स व टायपिंग, ta: ஜெராக்ஸ் கடை }
  Photocopier: { hi: फ़ोटोकॉपी मशीन, mr: झेरॉक्स मशीन, ta: ஜெராக்ஸ் இயந்திரம் }
  Laminator and binder: { hi: लैमिनेटर और बाइंडिंग मशीन, mr: लॅमिनेटर व बाइंडिंग मशीन, ta: 'லேமினேட்டர், பைண்டிங் இயந்திரம்' }
  Photocopy: { hi: फ़ोटोकॉपी, mr: झेरॉक्स, ta: நகல் }
  Typing and colour prints: { hi: टाइपिंग और रंगीन प्रिंट, mr: टायपिंग व रंगीत प्रिंट, ta: 'தட்டச்சு, வண்ண பிரிண்ட்' }
  Lamination or binding: { hi: लैमिनेशन या बाइंडिंग, mr: लॅमिनेशन किंवा बाइंडिंग, ta: 'லேமினேஷன், பைண்டிங்' }
  page: { hi: पेज, mr: पान, ta: பக்கம் }
