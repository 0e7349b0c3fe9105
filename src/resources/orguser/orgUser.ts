import type { Stored } from '@/shared/http/envelope';

export type OrgUser = Stored<
  {
    name: string;
    email: string;
    phone_number: string;
    roles: string[];
    policies: string[];
    createdBy: string;
    createdDate: string;
  },
  'username'
>;
