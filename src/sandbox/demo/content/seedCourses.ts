import { CHAPTER, COURSE } from '../../api/courses';
import { storeFile } from '../../files/fileStore';
import { ROOT_UNIT, type World } from '../../world';

/** Silent slide shows of our own making, named after their chapters. */
const VIDEOS = import.meta.glob<string>('./videos/*.webm', {
  query: '?inline',
  import: 'default',
  eager: true,
});

interface DemoCourse {
  identifier: string;
  title: string;
  summary: string;
  category: string;
  /** Id, title and summary. The summary says all that the video does. */
  chapters: [string, string, string][];
}

// prettier-ignore
const COURSES: DemoCourse[] = [
  {
    identifier: 'bank-loan', title: 'Getting your first bank loan', category: 'Entrepreneurship',
    summary: 'What a credit officer looks for, how much to ask for, and how to tell whether you can afford the instalments.',
    chapters: [
      ['what-banks-ask', 'What the bank wants to know', 'A bank asks three things: who you are, what the money will buy, and how the business will pay it back. A project report answers all three.'],
      ['how-much', 'How much to ask for', 'Add machines, premises and working capital to get the project’s cost. Take away your own money. What is left is the loan.'],
      ['can-you-repay', 'Can you repay it?', 'Divide a year’s cash surplus by a year’s instalments and interest. That is the DSCR, and banks like it to be 1.5 or more.'],
    ],
  },
  {
    identifier: 'books', title: 'Keeping simple books', category: 'BusinessAdministration',
    summary: 'Two habits that tell you, and a lender, what the business really earns.',
    chapters: [
      ['separate-money', 'Keep business money apart', 'Open an account for the business, put every sale through it, and pay yourself a fixed sum each month.'],
      ['profit-and-cash', 'Profit is not cash', 'A sale on credit is profit today and cash later, while wages are due now. List who owes you, and follow up every week.'],
    ],
  },
  {
    identifier: 'pricing', title: 'Pricing and break-even', category: 'BusinessOperations',
    summary: 'Set a price that covers your costs, and know how much you must sell before you earn anything.',
    chapters: [
      ['margin', 'Margin and mark-up', 'Buy at ₹80 and sell at ₹100, and you make ₹20. That is a 20% margin on the price, and a 25% mark-up on the cost.'],
      ['break-even', 'Finding your break-even', 'Divide fixed costs by what each item leaves over. With ₹30,000 of fixed costs and ₹30 from each item, you break even at 1,000 items.'],
    ],
  },
];

function storeVideo(world: World, chapterId: string): string {
  const base64 = VIDEOS[`./videos/${chapterId}.webm`]?.split(',')[1] ?? '';
  const file = { name: `${chapterId}.webm`, contentType: 'video/webm', isPublic: true };
  return storeFile(world, ROOT_UNIT, file, Buffer.from(base64, 'base64')).address;
}

export function seedCourses(world: World): void {
  for (const { chapters, ...course } of [...COURSES].reverse()) {
    const courseId = course.identifier;
    world.db.put(COURSE, courseId, { ...course, type: 'default', featuredImage: '' }, [ROOT_UNIT]);
    for (const [index, [identifier, title, summary]] of chapters.entries()) {
      const chapter = { identifier, courseId, title, summary, sequenceNumber: index + 1 };
      const media = { courseVideo: storeVideo(world, identifier), featuredImage: '' };
      world.db.put(CHAPTER, identifier, { ...chapter, ...media }, [ROOT_UNIT]);
    }
  }
}
