import { useRef, useState } from 'react';
import * as z from 'zod/mini';
import { useUser } from '@/session/useUser';
import { defineEntry } from '@/shared/storage/entries';

/** Percentages of a chapter: nearly there, counted as done, and watched to the end. */
export const MILESTONES = { almost: 75, done: 95, ended: 100 } as const;

const courseSchema = z.object({
  /** By chapter id: where the learner stopped, and the furthest milestone reached, or 0. */
  chapters: z.record(z.string(), z.object({ seconds: z.number(), milestone: z.number() })),
  /** The chapter ids when last watched. The course card uses them until the current ones load. */
  chapterIds: z.array(z.string()),
  lastChapterId: z.optional(z.string()),
  bestScore: z.optional(z.number()),
});

export type CourseProgress = z.infer<typeof courseSchema>;

const entry = defineEntry('courseProgress', 1, z.record(z.string(), courseSchema));

const NOT_STARTED: CourseProgress = { chapters: {}, chapterIds: [] };

export const isDone = ({ chapters }: CourseProgress, chapterId: string): boolean =>
  (chapters[chapterId]?.milestone ?? 0) >= MILESTONES.done;

/** The progress after playing a chapter to `seconds`, which is `percent` of it. Milestones stay. */
export function afterWatching(
  progress: CourseProgress,
  chapterId: string,
  seconds: number,
  percent: number,
): CourseProgress {
  const reached = Object.values(MILESTONES).filter((milestone) => percent >= milestone);
  const milestone = Math.max(progress.chapters[chapterId]?.milestone ?? 0, ...reached);
  // A chapter that was watched to the end starts from the beginning next time.
  const position = { seconds: percent >= MILESTONES.ended ? 0 : seconds, milestone };
  return {
    ...progress,
    lastChapterId: chapterId,
    chapters: { ...progress.chapters, [chapterId]: position },
  };
}

/** The user's progress in every course. It follows them from unit to unit, on this device. */
export function useProgress() {
  const owner = { username: useUser().username };
  const [all, setAll] = useState(() => entry.read(owner) ?? {});
  const isStored = useRef(true);
  return {
    of: (courseId: string) => all[courseId] ?? NOT_STARTED,
    update(courseId: string, change: (progress: CourseProgress) => CourseProgress) {
      // Prefer storage, which another tab may have updated, unless our own writes to it have
      // failed.
      const latest = isStored.current ? (entry.read(owner) ?? all) : all;
      const next = { ...latest, [courseId]: change(latest[courseId] ?? NOT_STARTED) };
      isStored.current = entry.write(owner, next);
      setAll(next);
    },
  };
}
