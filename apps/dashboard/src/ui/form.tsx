import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef } from "react";
import { signedInAgain } from "../access/session-end.ts";
import { ApiError, fieldError } from "../api/client.ts";
import { inPlainWords } from "../api/wording.ts";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";

const Misfit = createContext<{ name: string; error: ApiError } | null>(null);

/** The text of the input with this name; empty for a box that is not ticked. */
export type Values = (name: string) => string;

/** Keeps the fields whose input has been changed, so that an old page does not undo what was saved elsewhere. */
export type OnlyEdited = <Body extends object>(body: Body) => Partial<Body>;

const within = (inner: string, outer: string) => inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);

const inputsOf = (form: HTMLFormElement) => [...form.querySelectorAll<HTMLInputElement>("input, select, textarea")];

/** `headers.x-a` belongs to the input `headers`, and `provider_secrets` to `provider_secrets[0]`. */
function inputAtFault(form: HTMLFormElement, error: Error | null) {
  const field = error instanceof ApiError && error.field;
  if (!field) return undefined;
  const inputs = inputsOf(form);
  return (
    inputs.find(({ name }) => name === field) ?? inputs.find(({ name }) => within(field, name) || within(name, field))
  );
}

interface FormProps {
  submit: string;
  tone?: "primary" | "danger" | "plain";
  action: (values: Values, form: HTMLFormElement, onlyEdited: OnlyEdited) => Promise<unknown>;
  onDone?: () => void;
  /** Shown beside the button after a success. */
  done?: string;
  secondary?: ReactNode;
  children?: ReactNode;
}

/** The inputs keep their own text, so a refusal loses nothing that was typed. */
export function Form({ submit, tone = "primary", action, onDone, done, secondary, children }: FormProps) {
  const element = useRef<HTMLFormElement>(null);
  const lastSaved = useRef<FormData>(undefined);
  useEffect(() => {
    lastSaved.current = new FormData(element.current ?? undefined);
  }, []);
  // `isPending` is true only from the next render, which a second press can come before.
  const isSaving = useRef(false);

  const saving = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const invalid = inputsOf(form).find((input) => !input.validity.valid);
      if (invalid) throw fieldError(invalid.name, invalid.validationMessage);
      const data = new FormData(form);
      const edited = inputsOf(form).filter(({ name }) => data.get(name) !== lastSaved.current?.get(name));
      const isEdited = ([field]: [string, unknown]) => edited.some(({ name }) => name === field || within(name, field));
      const onlyEdited = (body: object) => Object.fromEntries(Object.entries(body).filter(isEdited));
      const act = () => action((name) => String(data.get(name) ?? ""), form, onlyEdited as OnlyEdited);
      await act().catch(async (error) => {
        if (error instanceof ApiError && error.status === 401 && (await signedInAgain())) return act();
        throw error;
      });
      lastSaved.current = data;
    },
    onSettled() {
      isSaving.current = false;
    },
    onSuccess: () => onDone?.(),
    onError(error, form) {
      const input = inputAtFault(form, error);
      input?.closest("details")?.setAttribute("open", "");
      input?.focus();
    },
  });
  const { error, variables: form } = saving;
  const input = form && inputAtFault(form, error);

  return (
    <form
      ref={element}
      className="stack"
      noValidate
      onChange={() => saving.isSuccess && saving.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (isSaving.current) return;
        isSaving.current = true;
        saving.mutate(event.currentTarget);
      }}
    >
      <Misfit value={input && error instanceof ApiError ? { name: input.name, error } : null}>{children}</Misfit>
      {!input && <ErrorNotice error={error} />}
      <div className="form-actions row">
        <Button type="submit" tone={tone} busy={saving.isPending}>
          {submit}
        </Button>
        {secondary}
        {done && (
          <span className="toned tone-good" role="status">
            {saving.isSuccess && done}
          </span>
        )}
      </div>
    </form>
  );
}

interface Labelled {
  name: string;
  label: string;
  hint?: ReactNode;
}

/** A refusal begins with the API's name for the field, or for one item of it. */
function inFormWords(message: string, name: string, label: string): string {
  if (!message.startsWith(name)) return message;
  const rest = message.slice(name.length);
  const item = /^\[(\d+)\] /.exec(rest);
  if (item) return `${label}: item ${Number(item[1]) + 1} ${rest.slice(item[0].length)}`;
  return rest.startsWith(" ") ? label + rest : message;
}

function Field({ name, label, hint, children }: Labelled & { children: (control: object) => ReactNode }) {
  const id = useId();
  const misfit = use(Misfit);
  const error = misfit?.name === name ? misfit.error : null;
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, name, "aria-invalid": error ? true : undefined, "aria-describedby": describedBy || undefined })}
      {error && (
        <p className="field-error" id={`${id}-error`} role="alert">
          {inPlainWords(inFormWords(error.detail, name, label))} {error.fix}
        </p>
      )}
      {hint && (
        <p className="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

/** Inputs that few people need, folded away. */
export function More({ label, open, children }: { label: string; open?: boolean; children: ReactNode }) {
  return (
    <details className="more" open={open}>
      <summary>{label}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function Input({ name, label, hint, ...rest }: Labelled & ComponentProps<"input">) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <input autoComplete="off" spellCheck={false} {...control} {...rest} />}
    </Field>
  );
}

export function TextArea({ name, label, hint, ...rest }: Labelled & ComponentProps<"textarea">) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <textarea spellCheck={false} {...control} {...rest} />}
    </Field>
  );
}

export function Select({ name, label, hint, ...rest }: Labelled & ComponentProps<"select">) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <select {...control} {...rest} />}
    </Field>
  );
}

export function Checkbox({ name, label, hint, ...rest }: Labelled & ComponentProps<"input">) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <input type="checkbox" {...control} {...rest} />}
    </Field>
  );
}
