import type { Stored } from '@/shared/http/envelope';

export type OrgUnit = Stored<{
  name: string;
  description: string;
  emailId: string;
  mobile: string;
  GSTNumber: string;
  /** Ancestors first, the unit itself last. */
  ouidChain: string[];
  entityType: string;
  type: string;
  createdBy: string;
  createdDate: string;
  lastModifiedDate: string;
  /** Comes from the record's wrapper. It is not one of the unit's own fields. */
  markedForDeletion: boolean;
}>;

interface Application {
  id?: string;
  name?: string;
  icon?: string;
  appPath?: string;
}

/** The union of what the `core`, `ticketapp` and application configurations hold. */
export interface Config {
  home?: string;
  roles?: { value: string; name: string }[];
  applications?: Application[];
  entityRules?: Partial<Record<string, { publishToApiTopic?: { actions?: string[] } }>>;
  workItem?: string;
}

export type ConfigItem = Stored<{
  config: Config;
  key: string;
  ETag: string;
  createdBy: string;
  createdDate: string;
  modifiedBy: string;
  lastModifiedDate: string;
}>;
