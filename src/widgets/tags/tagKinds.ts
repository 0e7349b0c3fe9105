import { msg, t } from '@lingui/core/macro';
import FolderSpecialOutlined from '@mui/icons-material/FolderSpecialOutlined';
import UpdateOutlined from '@mui/icons-material/UpdateOutlined';
import { queryString } from '@/shared/http/address';
import type { UnitPaths } from '@/shared/paths/unitPaths';

/** Everything that differs between projects and sprints. The last three are `UnitPaths` keys. */
export const PROJECT = {
  type: 'primaryTag',
  singular: msg`Project`,
  plural: msg`Projects`,
  purpose: msg`A project gathers the tickets for one goal.`,
  icon: FolderSpecialOutlined,
  bulkLabel: msg`Set project`,
  addLabel: msg`Add project`,
  searchLabel: msg`Search projects`,
  allTitle: msg`All projects`,
  loadFailed: msg`Could not load projects`,
  noneFound: msg`No projects found`,
  notFound: msg`No project details found`,
  heading: (name: string) => t`Project: ${name}`,
  param: 'prj',
  listPath: 'projects',
  detailPath: 'project',
  ticketsPath: 'projectTickets',
} as const;

export const SPRINT = {
  type: 'secondaryTag',
  singular: msg`Sprint`,
  plural: msg`Sprints`,
  purpose: msg`A sprint gathers the tickets to finish in one stretch of time.`,
  icon: UpdateOutlined,
  bulkLabel: msg`Set sprint`,
  addLabel: msg`Add sprint`,
  searchLabel: msg`Search sprints`,
  allTitle: msg`All sprints`,
  loadFailed: msg`Could not load sprints`,
  noneFound: msg`No sprints found`,
  notFound: msg`No sprint details found`,
  heading: (name: string) => t`Sprint: ${name}`,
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
export const headingOf = ({ detailPath, heading }: TagKind, name: string): string =>
  name.toLowerCase().startsWith(`${detailPath} `) ? name : heading(name);
