import { useNavigate } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/Page';
import type { TypedRequest } from './requestForm';
import type { RequestProps } from './requestKind';
import { RequestWizard } from './RequestWizard';

export function RequestCreatePage<Typed extends TypedRequest>({ kind }: RequestProps<Typed>) {
  const list = useUnit().paths[kind.listPath];
  const navigate = useNavigate();
  return (
    <Page
      title={kind.title}
      description={kind.intro}
      back={{ to: list, label: `${kind.name} requests` }}
      narrow
    >
      <RequestWizard kind={kind} onSeeRequests={() => void navigate(list)} />
    </Page>
  );
}
