import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { translate } from '@/domain/i18n';
import { QUESTIONS } from '@/features/courses/quiz/questions';
import { CHAPTER } from '@/sandbox/api/courses';
import { expectAddress, fill, openApp, press, reloadApp, user } from '../../support/app';
import { as, calls, world } from '../../support/backend';

const COURSE = '/asha-foods/course/books';

/** jsdom plays nothing, so this stands in for a 100-second video that has loaded. */
async function loadedVideo(duration = 100) {
  await waitFor(() => expect(document.querySelector('video')).not.toBeNull());
  const video = document.querySelector('video');
  Object.defineProperty(video, 'duration', { value: duration });
  fireEvent.loadedMetadata(video);
  return video;
}

const playTo = (video, currentTime) => fireEvent.timeUpdate(video, { target: { currentTime } });
const chapters = () => screen.getByRole('list', { name: 'Chapters' }).textContent;

describe('a learner', () => {
  test('passes the milestones, and is offered the next chapter and then the quiz', async () => {
    await openApp(COURSE, { as: 'owner' });
    const video = await loadedVideo();
    playTo(video, 75);
    expect(chapters()).toContain('apartAlmost done');
    playTo(video, 95);
    playTo(video, 10);
    expect(chapters()).toContain('apartDone');
    expect(screen.queryByText('Next chapter')).toBeNull();

    fireEvent.ended(video);
    await press('Next chapter');
    await screen.findByRole('heading', { name: 'Profit is not cash' });
    fireEvent.ended(await loadedVideo());
    expect(within(screen.getByRole('alert')).getByText('Take the quiz')).toHaveAttribute(
      'href',
      '/asha-foods/quiz/books',
    );
  });

  test('resumes from progress stored in format version 1, in any of their units', async () => {
    const books = {
      chapters: {
        'separate-money': { seconds: 0, milestone: 100 },
        'profit-and-cash': { seconds: 42, milestone: 0 },
      },
      chapterIds: ['separate-money', 'profit-and-cash'],
      lastChapterId: 'profit-and-cash',
      bestScore: 6,
    };
    localStorage.setItem(
      'bizsetu:owner%40example.com:courseProgress:',
      JSON.stringify({ version: 1, value: { books } }),
    );
    await openApp('/kaveri-looms/course-dash?category=BusinessAdministration', { as: 'owner' });
    expect(await screen.findByText('1 of 2 chapters done · Quiz 6/8')).toBeVisible();
    expect(screen.queryByText('Pricing and break-even')).toBeNull();

    await press('Keeping simple books');
    const video = await loadedVideo();
    expect([video.src.split('/').at(-1), video.currentTime]).toEqual(['profit-and-cash.webm', 42]);
  });

  test('resumes in a player that does not know the duration yet', async () => {
    await openApp(COURSE, { as: 'owner' });
    playTo(await loadedVideo(), 42);
    await reloadApp();
    expect((await loadedVideo(NaN)).currentTime).toBe(42);
  });

  test('sees the same progress on the card as on the page after a chapter is replaced', async () => {
    await openApp(COURSE, { as: 'owner' });
    fireEvent.ended(await loadedVideo());
    await screen.findByText('1 of 2 chapters done');
    const remade = { ...world.db.get(CHAPTER, 'separate-money'), identifier: undefined };
    const root = as('root', 'ibc', 'courses');
    await root('DELETE /courseline/separate-money');
    await root('POST /courseline', remade);

    await openApp('/asha-foods/course-dash');
    expect(await screen.findByText('0 of 2 chapters done')).toBeVisible();
    await press('Keeping simple books');
    await screen.findByRole('list', { name: 'Chapters' });
    expect(screen.getByText('0 of 2 chapters done')).toBeVisible();
  });

  test('keeps a score that another tab has stored meanwhile', async () => {
    const key = 'bizsetu:owner%40example.com:courseProgress:';
    await openApp(COURSE, { as: 'owner' });
    const video = await loadedVideo();
    const books = { chapters: {}, chapterIds: [], bestScore: 7 };
    localStorage.setItem(key, JSON.stringify({ version: 1, value: { books } }));
    playTo(video, 20);
    expect(screen.getByText('0 of 2 chapters done · Quiz 7/8')).toBeVisible();
  });

  test('keeps the speed they chose', async () => {
    await openApp(COURSE, { as: 'owner' });
    const video = await loadedVideo();
    fireEvent.rateChange(video, { target: { playbackRate: 1.5 } });
    playTo(video, 20);
    expect(video.playbackRate).toBe(1.5);
  });

  test('is told when a video will not play', async () => {
    await openApp(COURSE, { as: 'owner' });
    fireEvent.error(await loadedVideo());
    expect(await screen.findByText('This video will not play')).toBeVisible();
  });
});

describe('the quiz', () => {
  const answer = async ({ options, correct }) =>
    user.click(await screen.findByLabelText(translate(options[correct])));

  test('does not open for a course that does not exist', async () => {
    await openApp('/asha-foods/quiz/nope', { as: 'owner' });
    expect(await screen.findByText('No course details found')).toBeVisible();
    expect(screen.queryByText('Question 1 of 8')).toBeNull();
  });

  test('a changed answer loses its point', async () => {
    await openApp('/asha-foods/quiz/books', { as: 'owner' });
    for (const question of QUESTIONS) {
      await answer(question);
      if (question.id < 8) await press('Next');
    }
    await user.click(screen.getByLabelText('Question 1, answered'));
    await user.click(screen.getByLabelText('300'));
    await user.click(screen.getByLabelText('Question 8, answered'));
    await press('Submit');
    expect(await screen.findByText('You scored 7 out of 8')).toBeVisible();
    expect(screen.getByText('You chose: 300')).toBeVisible();

    await press('Try again');
    expect(screen.getAllByLabelText(/unanswered/)).toHaveLength(8);
  });

  test('cannot be submitted with a question left out, and leads to it', async () => {
    await openApp('/asha-foods/quiz/books', { as: 'owner' });
    await answer(QUESTIONS[0]);
    await user.click(screen.getByLabelText('Question 8, unanswered'));
    await press('Submit');
    expect(screen.getByText('Please attempt all questions')).toBeVisible();
    await press('Go to unanswered question 2');
    expect(screen.getByText('Question 2 of 8')).toBeVisible();
  });
});

describe('a curator', () => {
  test('creates a course and gives it a chapter', async () => {
    await openApp('/ibc/create-course', { as: 'root' });
    await fill({ Title: 'Exporting', Category: 'Business operations', Summary: 'निर्यात' });
    await press('Create');
    await expectAddress('/ibc/course-dash');
    expect(calls('POST /course')[0].body).toMatchObject({
      type: 'default',
      category: 'BusinessOperations',
    });
    expect(await screen.findByText('निर्यात')).toBeVisible();

    await press('Exporting');
    await press('Add chapter');
    await fill({ Title: 'Papers', 'Video address': 'example.com/papers.mp4' });
    await press('Save');
    expect(await screen.findByText('1. Papers')).toBeInTheDocument();
    expect(calls('POST /courseline')[0].body).toEqual({
      courseId: expect.any(String),
      title: 'Papers',
      courseVideo: 'https://example.com/papers.mp4',
      summary: '',
      featuredImage: '',
      sequenceNumber: 1,
    });
  });

  test('reorders chapters, writing only those that move', async () => {
    await openApp('/ibc/course/bank-loan', { as: 'root' });
    await user.click(await screen.findByLabelText('Move Can you repay it? up'));
    await screen.findByText('3. How much to ask for');
    await waitFor(() => expect(calls('PUT /courseline')).toHaveLength(2));
    expect(world.db.get(CHAPTER, 'can-you-repay').sequenceNumber).toBe(2);
    await reloadApp();
    expect(await screen.findByText('2. Can you repay it?')).toBeVisible();
  });
});
