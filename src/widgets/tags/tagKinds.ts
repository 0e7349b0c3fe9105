import FolderSpecialOutlined from '@mui/icons-material/FolderSpecialOutlined';
import UpdateOutlined from '@mui/icons-material/UpdateOutlined';
import { queryString } from '@/shared/http/address';
import type { UnitPaths } from '@/shared/paths/unitPaths';

/** All that sets a project apart from a sprint. The last three name links in `UnitPaths`. */
export const PROJECT = {
  type: 'primaryTag',
  singular: 'Project',
  plural: 'Projects',
  purpose: 'A project gathers the tickets for one goal.',
  icon: FolderSpecialOutlined,
  bulkLabel: 'Set project',
  param: 'prj',
  listPath: 'projects',
  detailPath: 'project',
  ticketsPath: 'projectTickets',
} as const;

export const SPRINT = {
  type: 'secondaryTag',
  singular: 'Sprint',
  plural: 'Sprints',
  purpose: 'A sprint gathers the tickets to finish in one stretch of time.',
  icon: UpdateOutlined,
  bulkLabel: 'Set sprint',
  param: 'sprint',
  listPath: 'sprints',
  detailPath: 'sprint',
  ticketsPath: 'sprintTickets',
} as const;

export type TagKind = typeof PROJECT | typeof SPRINT;

/** All of one project's or one sprint's tickets, whoever has them and whatever their status. */
export const ticketsLink = (paths: UnitPaths, kind: TagKind, name: string): string =>
  paths[kind.ticketsPath] +
  queryString({ [kind.param]: name, tab: 1, allStatus: 'any', myStatus: 'any' });

/** "Project: Online store". A name such as "Sprint 12" already says what it is. */
export const headingOf = ({ singular }: TagKind, name: string): string =>
  name.toLowerCase().startsWith(`${singular.toLowerCase()} `) ? name : `${singular}: ${name}`;
