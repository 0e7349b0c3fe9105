import { msg } from '@lingui/core/macro';
import type { Stored } from '@/shared/http/envelope';
import type { Option } from '@/shared/ui/pickers/option';

export type Course = Stored<{
  title: string;
  summary: string;
  /** Always `default`. */
  type: string;
  category: string;
  featuredImage: string;
}>;

export type Chapter = Stored<{
  courseId: string;
  title: string;
  summary: string;
  featuredImage: string;
  courseVideo: string;
  sequenceNumber: number;
}>;

export const COURSE_CATEGORIES: Option[] = [
  { value: 'Entrepreneurship', label: msg`Entrepreneurship` },
  { value: 'BusinessAdministration', label: msg`Business administration` },
  { value: 'BusinessOperations', label: msg`Business operations` },
];

/** A chapter's number, which may be stored as text or not at all. */
export const positionOf = (chapter: Chapter): number => Number(chapter.sequenceNumber) || 0;

export const inOrder = (chapters: Chapter[]): Chapter[] =>
  [...chapters].sort((a, b) => positionOf(a) - positionOf(b));
