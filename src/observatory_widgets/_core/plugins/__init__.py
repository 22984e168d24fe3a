"""The interface of backend plug-ins, and the types that they return."""
