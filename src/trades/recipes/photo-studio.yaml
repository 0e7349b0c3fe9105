name: Photo and video studio
aliases: photographer, photography, videography, wedding album, फ़ोटोग्राफ़ी, புகைப்படம்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# camera', other: '# cameras' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 15000 }
  - { units: 2, ownerPay: 16500 }

assets:
  - { name: Camera with lenses, kind: machinery, rate: 125000, first: 1, each: 1 }
  - { name: Lights and backdrops, kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Computer and printer, kind: computers, rate: 65000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Wedding shoot with album, unit: event, price: 28000, cost: 13000, per: year, first: 14, each: 12 }
  - { name: Small function, unit: event, price: 4000, cost: 1200, per: year, first: 30, each: 30 }
  - { name: Passport photos, unit: set, price: 60, cost: 10, per: month, first: 180, each: 40 }
staff:
  - { name: Photographer, pay: 13000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 200 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1200, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 200 }

days: { stock: 15, debtors: 15, creditors: 0 }
loan: { months: 60 }

nature: passport photos, portraits and wedding photography
market: >-
  Passport photos bring daily customers, and weddings and family functions bring most of the
  income.
process: >-
  An event is booked with an advance and shot with hired assistants. The pictures are edited, and
  a lab prints the album.
risks: >-
  Bookings bunch in the wedding months, so studio work covers the rent. The cameras are insured
  and every shoot is copied twice.
licences: [shop]
questions: [rivals, season, edge]

words:
  Photo and video studio: { hi: फ़ोटो और वीडियो स्टूडियो, mr: फोटो व व्हिडिओ स्टुडिओ, ta: 'போட்டோ, வீடியோ ஸ்டுடியோ' }
  '# camera': { hi: '# कैमरा', mr: '# कॅमेरा', ta: '# கேமரா' }
  '# cameras': { hi: '# कैमरे', mr: '# कॅमेरे', ta: '# கேமராக்கள்' }
  Camera with lenses: { hi: लेंस के साथ कैमरा, mr: लेन्ससह कॅमेरा, ta: லென்ஸுடன் கேமரா }
  Lights and backdrops: { hi: लाइटें और पर्दे, mr: लाइट व पडदे, ta: 'விளக்குகள், பின்திரைகள்' }
  Wedding shoot with album: { hi: शादी की शूटिंग और एल्बम, mr: लग्नाचे शूटिंग व अल्बम, ta: 'திருமணப் படப்பிடிப்பு, ஆல்பம்' }
  Passport photos: { hi: पासपोर्ट फ़ोटो, mr: पासपोर्ट फोटो, ta: பாஸ்போர்ட் போட்டோ }
  Photographer: { hi: फ़ोटोग्राफ़र, mr: फोटोग्राफर, ta: புகைப்படக்காரர் }
