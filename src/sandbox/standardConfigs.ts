import type { ConfigItem } from '@/session/unitRecords';

/** The configuration that every new unit starts with. */
export const standardConfigs = (): ConfigItem[] => [
  {
    identifier: 'core',
    key: 'core.json',
    config: {
      roles: [
        { value: 'admin', name: 'Admin' },
        { value: 'user', name: 'User' },
      ],
      applications: [],
      entityRules: { work: { publishToApiTopic: { actions: ['C', 'U'] } } },
    },
  },
];
