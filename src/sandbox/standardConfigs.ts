import type { Config, ConfigItem } from '@/session/unitRecords';

const rolesNamed = (...names: string[]) =>
  names.map((name) => ({ value: name.toLowerCase(), name }));

/** Each has a configuration of its own, under its id. */
const APPLICATIONS: { id: string; name: string; icon: string; config: Config }[] = [
  {
    id: 'ticketapp',
    name: 'Issue Tracker',
    icon: 'bug_report',
    config: { workItem: 'Ticket', roles: rolesNamed('Manager', 'Contributor') },
  },
  {
    id: 'approvals',
    name: 'Approvals',
    icon: 'task_alt',
    config: { roles: rolesNamed('Approver', 'Requester') },
  },
];

const item = (identifier: string, config: Config): ConfigItem => ({
  identifier,
  key: `${identifier}.json`,
  config,
});

/** The configuration that every new unit starts with. */
export const standardConfigs = (): ConfigItem[] => [
  item('core', {
    roles: rolesNamed('Admin', 'User'),
    applications: APPLICATIONS.map(({ id, name, icon }) => ({
      id,
      name,
      icon,
      appPath: `apps/${id}`,
    })),
    entityRules: { work: { publishToApiTopic: { actions: ['C', 'U'] } } },
  }),
  ...APPLICATIONS.map(({ id, config }) => item(id, config)),
];
