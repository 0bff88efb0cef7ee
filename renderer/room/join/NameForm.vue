<script setup lang="ts">
import { isSameName } from '@shared/evening/names'
import { LIMITS } from '@shared/protocol/limits'
import { computed, ref, useId, watch } from 'vue'
import type { Failure } from '../../connection/requests'
import { t } from '../../i18n'
import { launch } from '../../launch'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { failureText } from '../failure-text'
import { everyone } from '../people/next-game'
import { lastFace, lastName } from './last-name'

/** With `another`, the name is that of one more person on this device. */
const { another } = defineProps<{
  action: string
  another?: boolean
  placeholder?: string
  inline?: boolean
  autofocus?: boolean
}>()
const emit = defineEmits<{ joined: [] }>()

const session = useSession()
const { send } = useConnection()
const problemId = useId()

const name = ref(another ? '' : (session.me?.name ?? (launch.name || lastName.value)))
const failure = ref<Failure>()
watch(name, () => (failure.value = undefined))

/** The person who has the typed name already, and who may be this same person on another device. */
const namesake = computed(() => {
  if (failure.value !== 'name-taken' || !session.room || session.me || another) return undefined
  return everyone(session.room).find((person) => !person.bot && isSameName(person.name, name.value))
})

/** More than any name needs, so that a pasted page is refused as a long name and not as a large message. */
const MOST_SENT = LIMITS.messageBytes / 8

async function join(): Promise<void> {
  const typed = name.value
  if (another) {
    failure.value = await send({ type: 'add-person', name: typed.slice(0, MOST_SENT) }, { quiet: true })
    return failure.value ? undefined : emit('joined')
  }
  failure.value = await send(
    { type: 'join', name: typed.slice(0, MOST_SENT), watch: session.me?.watchOnly, face: lastFace.value || undefined },
    { quiet: true },
  )
  if (failure.value) return
  lastName.value = typed
  lastFace.value ||= session.me?.face ?? ''
  emit('joined')
}

/** Sends a name that has been typed, if there is one. Says whether the form can now be put away. */
async function finish(): Promise<boolean> {
  if (!name.value.trim()) return true
  await join()
  return !failure.value
}
defineExpose({ finish })

// Not v-model, which waits for the end of a word that an Android keyboard is still composing.
const type = ({ target }: Event) => (name.value = (target as HTMLInputElement).value)

// Browsers honour the attribute only while the page loads.
const vFocus = { mounted: (input: HTMLElement) => input.autofocus && input.focus() }
</script>

<template>
  <form class="name-form" :class="{ inline }" @submit.prevent="join">
    <input
      v-focus
      class="field"
      :value="name"
      :autofocus
      :aria-label="another ? placeholder : t('room.name.label')"
      :placeholder="placeholder ?? t('room.name.label')"
      :aria-invalid="failure !== undefined"
      :aria-describedby="failure && problemId"
      autocomplete="nickname"
      autocapitalize="words"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      dir="auto"
      @input="type"
    />
    <ActionButton type="submit" class="submit" :tone="inline ? 'paper' : 'gold'" :small="inline">{{
      action
    }}</ActionButton>
    <p v-if="failure" :id="problemId" class="problem" role="alert">{{ failureText(failure) }}</p>
    <ActionButton v-if="namesake" tone="plum" small @click="send({ type: 'claim', person: namesake.id })">
      {{ t('room.name.thatsMe') }}
    </ActionButton>
  </form>
</template>

<style scoped>
/* The field and its button share a line where both have room. */
.name-form {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em;
}

.name-form > * {
  flex: 1 1 auto;
}

.name-form > .field {
  flex: 9 1 100%;
  min-width: 0;
  font-size: 1.3em;
  text-align: center;
}

.inline > .field {
  flex-basis: 8em;
  font-size: max(16px, 1em);
  text-align: start;
}

.name-form > .problem {
  flex-basis: 100%;
  padding: 0.3em 0.6em;
  border-radius: 6px;
  background: var(--target);
  color: var(--cream);
  font-weight: 700;
}

/* Stacked, the message comes straight after the field, above a phone's keyboard. */
@media (min-height: 441px) {
  .name-form:not(.inline) > .submit {
    order: 1;
  }
}

@media (max-height: 440px) {
  .name-form > .field {
    flex-basis: 8em;
  }
}
</style>
