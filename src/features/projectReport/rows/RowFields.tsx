import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import Check from '@mui/icons-material/Check';
import Close from '@mui/icons-material/Close';
import { IconButton } from '@mui/material';
import { memo, useId } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { useField } from '@/shared/form/useField';
import type { Column, RowList } from './rowList';

interface CellProps {
  name: string;
  column: Column;
  number: number;
  onEdit: () => void;
}

function CellInput({ name, column, number, onEdit }: CellProps) {
  const { value = '', error, inputRef, onChange, onBlur } = useField<string | undefined>(name);
  const errorId = useId();
  const label = translate(column.label);
  const control = {
    ref: inputRef,
    name,
    value,
    'aria-label': t`${label}, row ${number}`,
    'aria-invalid': error !== undefined,
    'aria-describedby': error && errorId,
    onBlur,
    onChange: ({ target }: { target: { value: string } }) => {
      onChange(target.value);
      onEdit();
    },
  };
  return (
    <div>
      <span className="label" aria-hidden>
        {label}
      </span>
      {column.options ? (
        <select {...control}>
          {column.options.map((option) => (
            <option key={option.value} value={option.value}>
              {translate(option.label)}
            </option>
          ))}
        </select>
      ) : (
        <input {...control} autoComplete="off" className={column.isFigure ? 'figure' : undefined} />
      )}
      {error && (
        <span id={errorId} className="error">
          {error}
        </span>
      )}
    </div>
  );
}

interface Props {
  list: RowList;
  index: number;
  onRemove: (index: number) => void;
}

/** One row of a list. Memoised, so that adding a row does not draw the others again. */
export const RowFields = memo(function RowFields({ list, index, onRemove }: Props) {
  useLingui();
  const path = `details.${list.key}.${index}`;
  const { setValue } = useFormContext();
  const isExample = Boolean(useWatch({ name: `${path}.example` }));
  const markChecked = () => isExample && setValue(`${path}.example`, '');
  const number = index + 1;
  return (
    <div className={isExample ? 'row example' : 'row'}>
      {list.columns.map((column) => (
        <CellInput
          key={column.key}
          name={`${path}.${column.key}`}
          column={column}
          number={number}
          onEdit={markChecked}
        />
      ))}
      <div className="buttons">
        {isExample && (
          <IconButton
            size="small"
            color="warning"
            aria-label={t`Row ${number} is right as it is`}
            title={t`Right as it is`}
            onClick={markChecked}
          >
            <Check />
          </IconButton>
        )}
        <IconButton
          size="small"
          aria-label={t`Remove row ${number}`}
          title={t`Remove`}
          onClick={() => onRemove(index)}
        >
          <Close />
        </IconButton>
      </div>
    </div>
  );
});
