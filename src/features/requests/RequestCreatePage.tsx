import { useNavigate } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import type { RequestProps } from './requestKind';
import { RequestWizard } from './wizard/RequestWizard';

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
